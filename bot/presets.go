package bot

import (
	"context"
	"slices"
	"strings"

	"hintline/internal/text"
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
	if text.Length(typed) > longestChoice {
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

func presetList(presets []solvers.Preset) string {
	var lines []string
	for _, choice := range presetChoices(presets) {
		lines = append(lines, bullet(choice.Label))
	}
	return strings.Join(lines, "\n")
}

// mentionedPresets returns the presets that share the most words with a sentence, if that is two or more.
func mentionedPresets(presets []solvers.Preset, sentence string) (best []solvers.Preset) {
	said, most := text.Keywords(sentence), 2
	for _, preset := range presets {
		words := slices.DeleteFunc(text.Keywords(preset.Title), func(word string) bool { return len(word) < 2 || word == "the" || !slices.Contains(said, word) })
		if len(words) > most {
			best, most = nil, len(words)
		}
		if len(words) == most {
			best = append(best, preset)
		}
	}
	return best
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
