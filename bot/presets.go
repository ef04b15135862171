package bot

import (
	"context"
	"strings"

	"hintline/solvers"
)

// Discord's limits on a menu or a list of suggestions.
const (
	mostChoices   = 25
	longestChoice = 100
)

// suggest completes a preset's name.
func (b *Bot) suggest(_ context.Context, c call) (Reply, error) {
	game, typed := b.games.Find(c.Name), strings.TrimSpace(c.Values[c.Focused])
	if c.Name == playCommand {
		var found []solvers.Preset
		for _, game := range b.games.Playable() {
			if chosen := c.Values[gameOption]; chosen == "" || chosen == game.Name {
				found = append(found, game.FindPresets(typed)...)
			}
		}
		return Reply{Choices: presetChoices(found)}, nil
	} else if game == nil {
		return Reply{}, nil
	}
	if c.Focused != mapOption || typed == "" {
		return Reply{Choices: presetChoices(game.FindPresets(typed))}, nil
	}
	// Enter takes the first suggestion, which must never swap a typed puzzle for a preset.
	if found := game.FindPresets(typed); len(found) > 0 && !game.Fits(typed) {
		return Reply{Choices: presetChoices(found)}, nil
	}
	if length(typed) > longestChoice {
		return Reply{}, nil
	}
	return Reply{Choices: []Choice{{Label: typed, Value: typed}}}, nil
}

func presetChoices(presets []solvers.Preset) []Choice {
	var choices []Choice
	for _, preset := range presets[:min(len(presets), mostChoices)] {
		choices = append(choices, Choice{Label: preset.Title, Value: preset.Name})
	}
	return choices
}

func presetMenu(presets []solvers.Preset) *Menu {
	if len(presets) == 0 {
		return nil
	}
	return &Menu{ID: control{verb: presetVerb}.id(), Placeholder: "Pick a puzzle", Choices: presetChoices(presets)}
}

// solvePicked answers a choice in a menu of presets.
func (b *Bot) solvePicked(ctx context.Context, c call) (Reply, error) {
	for _, game := range b.games {
		for _, preset := range game.Presets {
			if preset.Name == c.Values[Chosen] {
				c.Values = map[string]string{presetOption: preset.Name}
				return b.solveAs(ctx, c, game)
			}
		}
	}
	return outdated(ctx, c)
}
