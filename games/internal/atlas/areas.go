package atlas

import (
	"slices"
	"strings"

	"hintline/solvers/pokemon"
)

// An Area is a whole cave, gym or building. The atlas may have some of its floors, in some versions.
type Area struct {
	Name string // each of its floors' Place begins with it

	lacking string // the versions that have it too, parted by slashes
	names   string // others that mean it alone, parted by commas
	hints   string // its town, leaders and prizes
	kinds   string // words that fit many areas
}

const (
	gym     = "gym, arena, arène, gimnasio, palestra, ジム"
	iceGym  = gym + ", ice gym"
	iceCave = "ice cave"

	kanto      = "Yellow/Let's Go"
	johto      = "Gold/Silver/Crystal/HeartGold/SoulSilver"
	sinnoh     = "Diamond/Pearl/Brilliant Diamond/Shining Pearl"
	unova      = "Black/White/Black 2/White 2"
	hoennAgain = "Omega Ruby/Alpha Sapphire"
	remakes    = "FireRed/LeafGreen/HeartGold/SoulSilver/Let's Go/Brilliant Diamond/Shining Pearl/" + hoennAgain
)

// The foreign names of places are from kwsch/PKHeX's location lists.
var areas = []*Area{
	{Name: "Ice Path", kinds: iceCave, hints: "hm07, waterfall, never melt ice, route 44",
		names: "icy path, ice pass, eispfad, route de glace, ruta helada, via gelata, こおりのぬけみち, 氷の抜け道"},
	{Name: "Mahogany Gym", kinds: iceGym, names: "price gym, prices gym",
		hints: "mahogany, mahogony, mahagonia, acajou, caoba, mogania, チョウジ, pryce, ヤナギ, glacier badge"},
	{Name: "Blackthorn Gym", lacking: "HeartGold/SoulSilver", kinds: gym + ", dragon gym", hints: "blackthorn, clair, claire, rising badge"},
	{Name: "Snowpoint Gym", lacking: sinnoh, kinds: iceGym,
		hints: "snowpoint, blizzach, frimapic, puntaneva, nevepoli, キッサキ, candice, スズナ, icicle badge"},
	{Name: "Snowpoint Temple", lacking: sinnoh, kinds: "temple, tempel, templo, tempio, しんでん, 神殿",
		hints: "snowpoint, blizzach, frimapic, puntaneva, nevepoli, キッサキ, regigigas"},
	{Name: "Sootopolis Gym", lacking: hoennAgain, kinds: iceGym + ", water gym",
		hints: "sootopolis, xeneroville, atalanopolis, arrecípolis, ceneride, ルネ, juan, wallace, rain badge"},
	{Name: "Shoal Cave", lacking: hoennAgain, kinds: iceCave, hints: "shoal, never melt ice, tm07 hail",
		names: "küstenhöhle, kuestenhoehle, grotte tréfonds, cueva cardumen, grotta ondosa, あさせのほらあな"},
	{Name: "Seafloor Cavern", lacking: hoennAgain, names: "seafloor cave", hints: "seafloor"},
	{Name: "Icefall Cave", kinds: iceCave, hints: "icefall, four island, hm07, waterfall, never melt ice",
		names: "eiskaskadenhöhle, eiskaskadenhoehle, grotte de glace, cueva glaciada, grotta gelata, いてだきのどうくつ"},
	{Name: "Tanoby Key", hints: "tanoby, sevault, seven island"},
	{Name: "Rocket Warehouse", hints: "five island, gideon", kinds: "warehouse, rocket"},
	{Name: "Rocket Hideout", lacking: kanto, names: "rocket base, rocket hq, game corner", hints: "giovanni, lift key, silph scope",
		kinds: "hideout, rocket, celadon"},
	{Name: "Viridian Gym", lacking: kanto + "/" + johto, hints: "viridian, giovanni, earth badge", kinds: gym},
	{Name: "Seafoam Islands", lacking: kanto + "/FireRed/LeafGreen/HeartGold/SoulSilver", hints: "seafoam, articuno", kinds: iceCave,
		names: "seeschauminseln, îles écume, islas espuma, isole spumarine, ふたごじま"},
	{Name: "Victory Road", hints: "moltres",
		lacking: kanto + "/" + johto + "/Ruby/Sapphire/Emerald/Platinum/X/Y/" + sinnoh + "/" + unova + "/" + hoennAgain},

	{Name: "Icirrus Gym", lacking: "Black/White", hints: "icirrus, brycen", kinds: iceGym},
	{Name: "Cold Storage", lacking: "Black/White"},
	{Name: "Frost Cavern", lacking: "X/Y", names: "frost cave", kinds: iceCave},
	{Name: "Mahogany Town's Rocket hideout", lacking: johto,
		names: "mahogany rocket hideout, mahogany rocket base, mahogany hideout, rocket hideout mahogany, rocket base mahogany, rocket hq mahogany"},
}

// Other places that players ask about. They are known so that they are not taken for a place that the atlas has.
const (
	otherGyms = "Pewter, Cerulean, Vermilion, Celadon, Fuchsia, Saffron, Cinnabar, Violet, Azalea, Goldenrod, Ecruteak, Cianwood, Olivine, " +
		"Rustboro, Dewford, Mauville, Lavaridge, Petalburg, Fortree, Mossdeep, Oreburgh, Eterna, Hearthome, Veilstone, Pastoria, " +
		"Canalave, Sunyshore, Driftveil, Opelucid, Snowbelle, Circhester, Glaseado"
	otherPlaces = "Viridian Forest, Rock Tunnel, Mt. Moon, Silph Co., Cerulean Cave, Mt. Ember, Lost Cave, Dark Cave, Whirl Islands, Mt. Silver, " +
		"Mt. Mortar, Dragon's Den, Ruins of Alph, Granite Cave, Fiery Path, Trick House, Sky Pillar, Mt. Pyre, Cave of Origin, " +
		"Aqua Hideout, Magma Hideout, Mt. Coronet, Distortion World, Turnback Cave, Twist Mountain, Dragonspiral Tower, Giant Chasm"
)

func allAreas() []*Area {
	all := slices.Clone(areas)
	for town := range strings.SplitSeq(otherGyms, ", ") {
		all = append(all, &Area{Name: town + " Gym", names: "gym " + town})
	}
	for name := range strings.SplitSeq(otherPlaces, ", ") {
		all = append(all, &Area{Name: name})
	}
	return all
}

// Areas returns the areas of which the atlas has any floor.
func Areas() []*Area {
	return slices.DeleteFunc(slices.Clone(areas), func(a *Area) bool { return len(a.Floors(nil)) == 0 })
}

// FindArea returns the area with exactly that name, or nil. The atlas may lack all of it.
func FindArea(name string) *Area {
	for _, area := range knownAreas() {
		if area.Name == name {
			return area
		}
	}
	return nil
}

// AreaOf returns the area that one of the atlas's floors is part of.
func AreaOf(f *pokemon.Floor) *Area {
	return areas[slices.IndexFunc(areas, func(a *Area) bool { return strings.HasPrefix(f.Place, a.Name) })]
}

// Floors returns the area's floors in any of some versions, or in all if none is given.
func (a *Area) Floors(versions pokemon.Versions) (floors []*pokemon.Floor) {
	for _, floor := range Floors() {
		if strings.HasPrefix(floor.Place, a.Name) && (len(versions) == 0 || versions.Meets(floor.Versions)) {
			floors = append(floors, floor)
		}
	}
	return floors
}

// Lacking returns the versions that are known to have the area, and of which the atlas has no floor of it.
func (a *Area) Lacking() pokemon.Versions { return splitVersions(a.lacking) }

// Editions groups the versions that the atlas has of the area, by their having the same floors.
func (a *Area) Editions() (editions []pokemon.Versions) {
	for _, version := range AllVersions() {
		floors := a.Floors(pokemon.Versions{version})
		if i := slices.IndexFunc(editions, func(e pokemon.Versions) bool { return slices.Equal(a.Floors(e), floors) }); i >= 0 {
			editions[i] = append(editions[i], version)
		} else if len(floors) > 0 {
			editions = append(editions, pokemon.Versions{version})
		}
	}
	return editions
}

// Versions returns all that are known to have the area, whether or not the atlas has it for them.
func (a *Area) Versions() pokemon.Versions {
	return AllVersions().And(append(slices.Concat(a.Editions()...), a.Lacking()...))
}

// Twin returns the same floor as it is in some versions, or nil.
func Twin(f *pokemon.Floor, versions pokemon.Versions) *pokemon.Floor {
	if versions.Meets(f.Versions) {
		return f
	}
	for _, floor := range AreaOf(f).Floors(versions) {
		if floor.Place == f.Place {
			return floor
		}
	}
	return nil
}
