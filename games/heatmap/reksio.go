package heatmap

// The game's own paper, as stttkm/Reksio-Map-Heating-Problem mapped it. Region 5 warms 14, but 14 does not warm 5.
const (
	reksioBorders = "1: 10\n2: 3 10 11\n3: 2 4 11\n4: 3 5 6 11 12\n" +
		"5: 4 6 12 13 14\n6: 4 5 7 14\n7: 6 8 14\n8: 7 9 14\n" +
		"9: 8 10 14 15 16\n10: 1 2 9 11 16\n11: 2 3 4 10 12 16\n12: 4 5 11 13 15 16\n" +
		"13: 5 12 15\n14: 6 7 8 9 15\n15: 9 12 13 14 16\n16: 9 10 11 12 15\n"
	reksioCentres = "at: 1 59 9\nat: 2 81 29\nat: 3 81 68\nat: 4 61 84\n" +
		"at: 5 44 74\nat: 6 28 79\nat: 7 13 53\nat: 8 20 31\n" +
		"at: 9 35 25\nat: 10 58 22\nat: 11 70 49\nat: 12 56 57\n" +
		"at: 13 43 57\nat: 14 26 56\nat: 15 42 43\nat: 16 57 35\n"
)
