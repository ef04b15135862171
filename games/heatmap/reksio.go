package heatmap

// reksio is the game's own paper, as stttkm/Reksio-Map-Heating-Problem mapped
// it. Region 5 warms 14, but 14 does not warm 5.
var reksio = newPaper(
	fromZero([][]int{
		{10}, {3, 10, 11}, {2, 4, 11}, {3, 5, 6, 11, 12},
		{4, 6, 12, 13, 14}, {4, 5, 7, 14}, {6, 8, 14}, {7, 9, 14},
		{8, 10, 14, 15, 16}, {1, 2, 9, 11, 16}, {2, 3, 4, 10, 12, 16}, {4, 5, 11, 13, 15, 16},
		{5, 12, 15}, {6, 7, 8, 9, 15}, {9, 12, 13, 14, 16}, {9, 10, 11, 12, 15},
	}),
	map[int]point{
		0: {59, 9}, 1: {81, 29}, 2: {81, 68}, 3: {61, 84},
		4: {44, 74}, 5: {28, 79}, 6: {13, 53}, 7: {20, 31},
		8: {35, 25}, 9: {58, 22}, 10: {70, 49}, 11: {56, 57},
		12: {43, 57}, 13: {26, 56}, 14: {42, 43}, 15: {57, 35},
	},
)

// fromZero renumbers, in place, lists of regions that are numbered from 1.
func fromZero(lists [][]int) [][]int {
	for _, list := range lists {
		for i := range list {
			list[i]--
		}
	}
	return lists
}
