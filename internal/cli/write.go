package cli

import (
	"bufio"
	"encoding/json"
	"maps"
	"slices"
	"strconv"

	"hintline/solvers"
)

// A bufio.Writer keeps its first error until it is flushed, so the functions
// here look at it only to stop a long list early.

// writePlain writes an answer as the game prints it.
func writePlain(out *bufio.Writer, req solvers.Request, answer solvers.Answer, list solutions) error {
	_, _ = out.WriteString(req.Puzzle.Print(req.Job, answer))
	lister, ok := req.Puzzle.(solvers.Lister)
	if !ok {
		return nil
	}
	return stream(out, list, func(buffer []byte, number int, solution solvers.Solution) []byte {
		return lister.PrintSolution(buffer, req.Job, number, solution)
	})
}

// writeJSON writes an answer as one flat object. It does so by hand because
// the solutions may not fit in memory. A list that fails part-way leaves the
// object unclosed, so that no reader takes it for whole.
func writeJSON(out *bufio.Writer, req solvers.Request, answer solvers.Answer, list solutions) error {
	head := appendString([]byte(`{"game":`), req.Game.Name)
	head = strconv.AppendBool(appendKey(head, "solved"), answer.Solved)
	for _, name := range req.Game.Figures {
		head = appendKey(head, name)
		if figure, ok := answer.Figures[name]; ok {
			head = strconv.AppendInt(head, figure, 10)
		} else {
			head = append(head, "null"...)
		}
	}
	for _, name := range slices.Sorted(maps.Keys(answer.Counts)) {
		head = appendString(appendKey(head, name), answer.Counts[name])
	}
	if exporter, ok := req.Puzzle.(solvers.Exporter); ok {
		members, err := exporter.Export(answer)
		if err != nil {
			return err
		}
		for _, name := range slices.Sorted(maps.Keys(members)) {
			head = append(appendKey(head, name), members[name]...)
		}
	}
	if _, lists := req.Puzzle.(solvers.Lister); lists {
		head = appendString(appendKey(head, "total"), answer.Total)
	}
	_, _ = out.Write(append(appendKey(head, "solutions"), '['))

	err := stream(out, list, func(buffer []byte, number int, solution solvers.Solution) []byte {
		if number > 1 {
			buffer = append(buffer, ',')
		}
		return appendStrings(buffer, solution)
	})
	if err != nil {
		return err
	}
	tail := appendStrings(appendKey([]byte("]"), "notes"), answer.Notes)
	_, err = out.Write(append(tail, "}\n"...))
	return err
}

// stream writes each solution as format appends it, numbered from 1.
func stream(out *bufio.Writer, list solutions, format func(buffer []byte, number int, solution solvers.Solution) []byte) error {
	var buffer []byte
	number := 0
	for solution, err := range list {
		if err != nil {
			return err
		}
		number++
		buffer = format(buffer[:0], number, solution)
		if _, err := out.Write(buffer); err != nil {
			return err
		}
	}
	return nil
}

func appendKey(out []byte, name string) []byte {
	return append(appendString(append(out, ','), name), ':')
}

func appendString(out []byte, s string) []byte {
	encoded, _ := json.Marshal(s) // a string never fails
	return append(out, encoded...)
}

func appendStrings[S ~string](out []byte, list []S) []byte {
	if len(list) == 0 {
		return append(out, "[]"...) // never null
	}
	encoded, _ := json.Marshal(list) // strings never fail
	return append(out, encoded...)
}
