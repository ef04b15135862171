package main

import (
	"bytes"
	"context"
	"fmt"
	"image"
	"image/jpeg"
	"image/png"
	"slices"
	"strings"
	"sync"

	"golang.org/x/image/draw"

	"hintline/games"
	"hintline/games/all"
	"hintline/internal/standin"
	"hintline/solvers/pokemon"
)

// journey presses the likeliest button through a place, and then asks for another.
func (u *user) journey(ctx context.Context) (err error) {
	if button, goesOn := primaryButton(u.route); goesOn && u.random.IntN(20) > 0 {
		x, err := u.Press(ctx, u.route, button)
		u.route, err = u.awaitReply(ctx, x, err)
		return err
	}
	place := pick(u.random, pokemon.Places())
	u.route, err = u.askAbout(ctx, standin.Options{"place": "stuck in " + place.Name + " in " + pick(u.random, place.Versions)})
	return err
}

// askAbout waits for a route or a question, which have controls where a refusal has none.
func (u *user) askAbout(ctx context.Context, options standin.Options) (standin.Message, error) {
	x, err := u.Slash(ctx, "pokemon", options)
	reply, err := u.awaitReply(ctx, x, err)
	if err == nil && len(reply.Controls()) == 0 {
		err = fmt.Errorf("%v got %q", options, reply.Words())
	}
	return reply, err
}

// hardestJourney varies the skills, so that the cache seldom has the answer.
func (u *user) hardestJourney(ctx context.Context) error {
	skills := slices.DeleteFunc(slices.Clone(pokemon.Skills), func(skill string) bool { return skill != pokemon.Strength && u.random.IntN(2) == 0 })
	_, err := u.askAbout(ctx, standin.Options{"place": pick(u.random, []string{"firered-victory-road", "firered-tanoby-key"}), "given": strings.Join(skills, ",")})
	return err
}

func sampleFile(game string) standin.File {
	samples := all.Games.Find(game).Samples
	sample := samples[slices.IndexFunc(samples, func(s games.Sample) bool { return s.File != nil })]
	return standin.File{Name: sample.FileName, Data: sample.File()}
}

// phoneScreenshot is the sample screen as a phone's emulator shows it.
var phoneScreenshot = sync.OnceValue(func() []byte {
	screen, _ := png.Decode(bytes.NewReader(sampleFile("pokemon").Data)) // the games' tests read it
	phone, file := image.NewRGBA(image.Rect(0, 0, 1080, 2340)), new(bytes.Buffer)
	draw.ApproxBiLinear.Scale(phone, image.Rect(0, 200, 1080, 920), screen, screen.Bounds(), draw.Src, nil)
	_ = jpeg.Encode(file, phone, nil) // a buffer cannot fail
	return file.Bytes()
})

func (u *user) screenshot(ctx context.Context) error {
	return u.solve(ctx, "solve", nil, standin.File{Name: "screenshot.jpg", Data: phoneScreenshot()})
}

func (u *user) save(ctx context.Context) error {
	return u.solve(ctx, "solve", nil, sampleFile("spire"))
}

func (u *user) voltorb(ctx context.Context) error {
	flipped := fmt.Sprintf("%c%d=1", 'A'+u.random.IntN(5), 1+u.random.IntN(5))
	return u.solve(ctx, "voltorb", standin.Options{"map": all.Games.Find("voltorb").Example, "flipped": flipped})
}

// AskForEveryPlace loads the whole atlas into the bot.
func (c Crowd) AskForEveryPlace(ctx context.Context) error {
	for i, place := range pokemon.Places() {
		if _, err := c[i%len(c)].askAbout(ctx, standin.Options{"place": place.ID}); err != nil {
			return err
		}
	}
	return nil
}
