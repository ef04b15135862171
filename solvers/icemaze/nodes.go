package icemaze

import "hintline/solvers"

// A node is one way to come to rest on a cell.
type node struct {
	cell       int32
	parent     int32 // the node one move earlier
	older      int32 // the previous node of the same cell
	memory     int32 // where its remembered boulders begin in search.memories
	memoryLen  uint16
	breaks     uint16
	move       solvers.Direction
	superseded bool // by a later node with as many moves and fewer breaks
}

const (
	none = 0 // no node, and no boulder: cell 0 is part of the frame
	root = 1 // the node that a search begins with
)

// A nodeList grows by pages, so it is never copied and can fill the whole budget.
type nodeList struct {
	pages []*[pageNodes]node
	count int32
}

const pageNodes = 64

func (list *nodeList) at(index int32) *node {
	return &list.pages[uint32(index)/pageNodes][uint32(index)%pageNodes]
}

func (list *nodeList) add(budget *solvers.Budget, n node) error {
	if int(list.count) == len(list.pages)*pageNodes {
		page, err := solvers.Make[node](budget, pageNodes)
		if err != nil {
			return err
		}
		list.pages = append(list.pages, (*[pageNodes]node)(page))
	}
	*list.at(list.count) = n
	list.count++
	return nil
}
