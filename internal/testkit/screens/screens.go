// Package screens draws pictures for tests of the picture reader: screens and
// maps of the atlas's floors, and mazes. Every tile is made up from its number.
package screens

import (
	"bytes"
	"image"
	"image/color"
	"image/jpeg"
	"image/png"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"golang.org/x/image/draw"

	"hintline/solvers/pokemon"
)

// Side is a tile's side in pixels.
const Side = 16

// A Floor is one look of a floor of the atlas.
type Floor struct {
	Screen        string
	Tiles, Beyond [][]rune

	Boulders, Cracked []pokemon.Cell
	thinIce           []pokemon.Cell
}

// Cells reads labels, such as "C7 D2".
func Cells(labels string) (cells []pokemon.Cell) {
	for label := range strings.FieldsSeq(labels) {
		cell, _ := pokemon.ParseCell(label)
		cells = append(cells, cell)
	}
	return cells
}

// Load reads a floor's first look, as on a first visit, from the picture reader's file, which only the games may import.
func Load(t testing.TB, id string) Floor {
	t.Helper()
	root, _ := os.Getwd()
	for ; root != filepath.Dir(root); root = filepath.Dir(root) {
		if _, err := os.Stat(filepath.Join(root, "go.mod")); err == nil {
			break
		}
	}
	data, err := os.ReadFile(filepath.Join(root, "games/internal/vision/places/looks.txt"))
	_, look, found := strings.Cut(string(data), "\n"+id+"\t")
	if !found {
		t.Fatal("no look for", id, err)
	}
	look, _, _ = strings.Cut(look, "\n\n")
	head, rows, _ := strings.Cut(look, "\n")
	runes := func(text string) (rows [][]rune) {
		for row := range strings.FieldsSeq(text) {
			rows = append(rows, []rune(row))
		}
		return rows
	}
	fields, floor := strings.Split(head, "\t"), pokemon.FindFloor(id)
	return Floor{fields[0], runes(rows), runes(fields[2]), floor.CellsWith(pokemon.Boulder), nil, floor.CellsWith(pokemon.ThinIce)}
}

// paint draws a made-up tile: blots on a ground.
func paint(on *image.RGBA, corner image.Point, number rune) {
	random := rand.New(rand.NewPCG(uint64(number), 1))
	for blot := range 7 {
		box := image.Rect(0, 0, Side, Side)
		if blot > 0 {
			box = box.Intersect(image.Rect(0, 0, 3+random.IntN(5), 3+random.IntN(5)).Add(image.Pt(random.IntN(13), random.IntN(13))))
		}
		Fill(on, box.Add(corner), color.RGBA{uint8(random.IntN(256)), uint8(random.IntN(256)), uint8(random.IntN(256)), 0xff})
	}
}

// Fill colours a rectangle.
func Fill(on *image.RGBA, box image.Rectangle, c color.Color) {
	draw.Draw(on, box, image.NewUniform(c), image.Point{}, draw.Over)
}

// Map draws some cells of a floor, by column and row.
func (f Floor) Map(cells image.Rectangle) *image.RGBA {
	picture := image.NewRGBA(image.Rectangle{Max: cells.Size().Mul(Side)})
	for y := cells.Min.Y; y < cells.Max.Y; y++ {
		for x := cells.Min.X; x < cells.Max.X; x++ {
			number := f.Beyond[(y+60)%len(f.Beyond)][(x+60)%len(f.Beyond[0])]
			if image.Pt(x, y).In(f.Bounds()) {
				number = f.Tiles[y][x]
			}
			paint(picture, image.Pt(x, y).Sub(cells.Min).Mul(Side), number)
			f.paintThings(picture, image.Pt(x, y).Sub(cells.Min).Mul(Side), pokemon.Cell{Row: y, Column: x})
		}
	}
	return picture
}

// paintThings draws a cell's boulder as a shaded ball, and its thin ice with streaks, or with specks if it is cracked.
func (f Floor) paintThings(on *image.RGBA, corner image.Point, cell pokemon.Cell) {
	boulder, thin, cracked := slices.Contains(f.Boulders, cell), slices.Contains(f.thinIce, cell), slices.Contains(f.Cracked, cell)
	if boulder && f.Screen == "gb" {
		corner.Y -= 4
	}
	for i := 0; i < Side*Side && (boulder || thin); i++ {
		x, y := i%Side, i/Side
		switch light := uint8(max(230-3*((x-7)*(x-7)+(y-6)*(y-6)), 30)); {
		case boulder && (2*x-15)*(2*x-15)+(2*y-15)*(2*y-15) < Side*Side:
			on.Set(corner.X+x, corner.Y+y, color.RGBA{light, light, light / 2, 0xff})
		case thin && (cracked && (x/2+y/2*2)%3 == 0 || !cracked && (x+y)%8 < 4):
			on.Set(corner.X+x, corner.Y+y, color.White)
		case thin:
			on.Set(corner.X+x, corner.Y+y, color.RGBA{0x70, 0xb0, 0xe0, 0xff})
		}
	}
}

// Bounds is all of the floor's cells.
func (f Floor) Bounds() image.Rectangle { return image.Rect(0, 0, len(f.Tiles[0]), len(f.Tiles)) }

// At draws what the console shows with the player on a cell.
func (f Floor) At(row, column int) *image.RGBA {
	size, player := image.Pt(160, 144), image.Pt(64, 64)
	if f.Screen == "gba" {
		size, player = image.Pt(240, 160), image.Pt(112, 72)
	}
	const reach = 8
	around := f.Map(image.Rect(column-reach, row-reach, column+reach, row+reach))
	screen := image.NewRGBA(image.Rectangle{Max: size})
	draw.Draw(screen, screen.Rect, around, image.Pt(reach*Side, reach*Side).Sub(player), draw.Src)
	Fill(screen, image.Rect(3, -4, 13, 4).Add(player), color.RGBA{0xf0, 0xc0, 0x90, 0xff})
	Fill(screen, image.Rect(2, 4, 14, 13).Add(player), color.RGBA{0xd0, 0x20, 0x20, 0xff})
	return screen
}

// Maze draws rows in icemaze's letters as another program might, with round things on streaked ice.
func Maze(rows []string, side int) *image.RGBA {
	things := map[rune]color.RGBA{'#': {0x60, 0x50, 0x48, 0xff}, 'S': {0x20, 0xb0, 0x30, 0xff}, 'F': {0xe0, 0x20, 0x20, 0xff}, 'H': {0, 0, 0, 0xff}}
	picture := image.NewRGBA(image.Rect(0, 0, len(rows[0])*side, len(rows)*side))
	for row, letters := range rows {
		for column, letter := range letters {
			for i := range side * side {
				x, y, c := i%side, i/side, color.RGBA{0xa8, 0xd8, 0xf0, 0xff}
				dx, dy := 2*x+1-side, 2*y+1-side
				if thing, stands := things[letter]; stands && 3*(dx*dx+dy*dy) < 2*side*side {
					c = thing
				} else if letter == '~' {
					c = color.RGBA{0xe8, 0xd0, 0x90, 0xff}
				} else if (x+y)*8/side == 5 {
					c = color.RGBA{0xe8, 0xf8, 0xff, 0xff}
				}
				picture.SetRGBA(column*side+x, row*side+y, c)
			}
		}
	}
	return picture
}

// Place scales a picture into a box, on a page of one colour.
func Place(picture image.Image, box image.Rectangle, page image.Point, ground color.Color) *image.RGBA {
	scene := image.NewRGBA(image.Rectangle{Max: page})
	Fill(scene, scene.Rect, ground)
	draw.NearestNeighbor.Scale(scene, box, picture, picture.Bounds(), draw.Src, nil)
	return scene
}

// Phone puts a screen in a phone's emulator, above its controls.
func Phone(screen image.Image) *image.RGBA {
	const width, top = 1080, 170
	scene := Place(screen, image.Rect(0, top, width, top+width*screen.Bounds().Dy()/screen.Bounds().Dx()), image.Pt(width, 2400), color.Black)
	for _, button := range []image.Rectangle{image.Rect(70, 1750, 410, 1870), image.Rect(180, 1640, 300, 1980), image.Rect(720, 1800, 840, 1920), image.Rect(890, 1700, 1010, 1820)} {
		Fill(scene, button, color.Gray{0xa0})
	}
	return scene
}

// Photo is a picture of nothing that has a grid.
func Photo(width, height int) *image.RGBA {
	random := rand.New(rand.NewPCG(1, 2))
	small, photo := image.NewRGBA(image.Rect(0, 0, 23, 17)), image.NewRGBA(image.Rect(0, 0, width, height))
	for i := range small.Pix {
		small.Pix[i] = uint8(random.IntN(256)) | uint8(i%4/3*0xff)
	}
	draw.BiLinear.Scale(photo, photo.Rect, small, small.Rect, draw.Src, nil)
	return photo
}

// PNG encodes a picture.
func PNG(picture image.Image) []byte {
	var file bytes.Buffer
	_ = (&png.Encoder{CompressionLevel: png.BestSpeed}).Encode(&file, picture) // a buffer never fails
	return file.Bytes()
}

// JPEG encodes a picture as a chat program might.
func JPEG(picture image.Image) []byte {
	var file bytes.Buffer
	_ = jpeg.Encode(&file, picture, &jpeg.Options{Quality: 70}) // a buffer never fails
	return file.Bytes()
}
