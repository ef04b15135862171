package icemaze

import "hintline/solvers"

// A label is one way to come to rest on a cell.
type label struct {
	cell      int32
	parent    int32 // the label one move earlier
	older     int32 // the previous label of the same cell
	memory    int32 // where its remembered boulders begin in search.memories
	memoryLen uint16
	breaks    uint16
	direction direction
	outdone   bool // by a later label with as many moves and fewer breaks
}

const (
	none = 0 // no label, and no boulder: cell 0 is part of the frame
	root = 1 // the label that a search begins with
)

// A labelList grows by pages, so it is never copied and can fill the whole budget.
type labelList struct {
	pages []*[pageLabels]label
	count int32
}

const pageLabels = 64

func (list *labelList) at(index int32) *label {
	return &list.pages[uint32(index)/pageLabels][uint32(index)%pageLabels]
}

func (list *labelList) add(budget *solvers.Budget, l label) error {
	if int(list.count) == len(list.pages)*pageLabels {
		page, err := solvers.Make[label](budget, pageLabels)
		if err != nil {
			return err
		}
		list.pages = append(list.pages, (*[pageLabels]label)(page))
	}
	*list.at(list.count) = l
	list.count++
	return nil
}

func (list *labelList) free(budget *solvers.Budget) {
	for _, page := range list.pages {
		solvers.Free(budget, page[:])
	}
}
