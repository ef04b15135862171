package atlas

import (
	"slices"
	"strings"
	"sync"

	"hintline/solvers/pokemon"
)

// FanGame stands for any version that fans have changed. Its floors may be anything.
const FanGame = "a fan game"

// versionNames gives each set of versions, parted by slashes, the other names
// that it goes by. Every version stands alone once, and in the order of release.
var versionNames = [][2]string{
	{"Red", "rot, rote, rouge, rojo, rosso, 赤"},
	{"Blue", "blau, blaue, bleu, azul, blu, 青"},
	{"Yellow", "gelb, gelbe, jaune, amarillo, giallo, ピカチュウ"},
	{"Gold", "goldene, oro, version or, pokemon or, 金"},
	{"Silver", "silber, silberne, argent, plata, argento, 銀"},
	{"Crystal", "kristall, cristal, cristallo, chrystal, クリスタル"},
	{"Ruby", "rubin, rubis, rubi, rubino, ルビー"},
	{"Sapphire", "saphir, zafiro, zaffiro, サファイア"},
	{"FireRed", "fr, feuerrot, feuerrote, rouge feu, rojo fuego, rosso fuoco, ファイアレッド"},
	{"LeafGreen", "lg, blattgrün, vert feuille, verde hoja, verde foglia, リーフグリーン"},
	{"Emerald", "smaragd, émeraude, esmeralda, smeraldo, エメラルド"},
	{"Diamond", "diamant, diamante, ダイヤモンド"},
	{"Pearl", "perl, perle, perla, パール"},
	{"Platinum", "pt, plat, platin, platine, platino, プラチナ"},
	{"HeartGold", "hg, heart, gold ds, or heartgold, oro heartgold, goldene edition heartgold, ハートゴールド"},
	{"SoulSilver", "ss, soul, silver ds, argent soulsilver, plata soulsilver, argento soulsilver, silberne edition soulsilver, ソウルシルバー"},
	{"Black", "schwarz, noir, noire, negro, nero, ブラック"},
	{"White", "weiss, weiß, blanc, blanche, blanco, bianco, ホワイト"},
	{"Black 2", "pokemon b2, ブラック2"}, // a bare B2 is a basement
	{"White 2", "w2, ホワイト2"},
	{"X", "pokemon x, version x"},
	{"Y", "pokemon y, version y"},
	{"Omega Ruby", "omega, omega rubin, rubis oméga, rubí omega, rubino omega, オメガルビー"},
	{"Alpha Sapphire", "alpha, alpha saphir, saphir alpha, zafiro alfa, zaffiro alpha, アルファサファイア"},
	{"Sun", ""},
	{"Moon", ""},
	{"Let's Go", "lgpe, lgp, lge, ピカブイ"},
	{"Sword", ""},
	{"Shield", ""},
	{"Brilliant Diamond", "bd, brilliant, strahlender diamant, diamant étincelant, diamante brillante, diamante lucente, ブリリアントダイヤモンド"},
	{"Shining Pearl", "sp, shining, leuchtende perle, perle scintillante, perla reluciente, perla splendente, シャイニングパール"},
	{"Legends: Arceus", "legends, pla"},
	{"Scarlet", ""},
	{"Violet", ""},
	{FanGame, "fan game, rom hack, hack, radical red, liquid crystal, polished crystal, crystal clear, crystal legacy, " +
		"renegade platinum, platinum kaizo, sacred gold, storm silver, inclement emerald, emerald kaizo, emerald rogue, kaizo, unbound, prism, pokemmo"},

	{"Red/Blue", "rb"},
	{"Red/Blue/Yellow", "rby, gen 1, gen i, generation 1"},
	{"Gold/Silver", "gs, g s"},
	{"Gold/Silver/Crystal", "gsc, gen 2, gen ii, generation 2"},
	{"Ruby/Sapphire", "rs"},
	{"Ruby/Sapphire/Emerald", "rse"},
	{"FireRed/LeafGreen", "frlg"},
	{"Ruby/Sapphire/Emerald/FireRed/LeafGreen", "gen 3, gen iii, generation 3"},
	{"Diamond/Pearl", "dp"},
	{"Diamond/Pearl/Platinum", "dppt, dpp"},
	{"HeartGold/SoulSilver", "hgss"},
	{"Diamond/Pearl/Platinum/HeartGold/SoulSilver", "gen 4, gen iv, generation 4"},
	{"Black/White", "bw"},
	{"Black 2/White 2", "b2w2, bw2"},
	{"Black/White/Black 2/White 2", "gen 5, gen v, generation 5"},
	{"X/Y", "xy, x and y"},
	{"Omega Ruby/Alpha Sapphire", "oras"},
	{"X/Y/Omega Ruby/Alpha Sapphire", "gen 6, gen vi, generation 6"},
	{"Sun/Moon", "usum"},
	{"Sword/Shield", "swsh"},
	{"Brilliant Diamond/Shining Pearl", "bdsp"},
}

// AllVersions returns every version that can be named, whether or not the atlas has any floor of it.
func AllVersions() pokemon.Versions { return allVersions() }

var allVersions = sync.OnceValue(func() (all pokemon.Versions) {
	for _, entry := range versionNames {
		if !strings.Contains(entry[0], "/") {
			all = append(all, entry[0])
		}
	}
	return all
})

func splitVersions(names string) pokemon.Versions {
	return AllVersions().And(strings.Split(names, "/"))
}

func without(v pokemon.Versions, others ...string) pokemon.Versions {
	return slices.DeleteFunc(slices.Clone(v), func(version string) bool { return slices.Contains(others, version) })
}

// ParseVersions reads names and short forms, such as "Gold/Silver" or "hgss". It returns nil if there are none.
func ParseVersions(names string) pokemon.Versions {
	var found pokemon.Versions
	for name := range strings.SplitSeq(names, "/") {
		if slices.Contains(AllVersions(), name) {
			found = append(found, name)
		} else if name != "" {
			found = append(found, readSentence("pokemon "+name).versions()...)
		}
	}
	return AllVersions().And(found)
}
