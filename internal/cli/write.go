package cli

import (
	"encoding/json"
	"fmt"
	"iter"
	"maps"
	"slices"
	"strconv"

	"hintline/games"
)

type (
	solutions = iter.Seq2[games.Solution, error]
	members   = map[string]json.RawMessage // of a JSON object
)

// A form is how an answer is written around its solutions, which may not fit in
// memory. A list that fails part-way gets no tail, so no reader takes it for whole.
type form struct {
	head           string
	appendSolution func(out []byte, number int, solution games.Solution) []byte // numbered from 1
	tail           string
}

func (f *solveFlags) formOf(req games.Request, answer games.Answer, more members) (form, error) {
	if f.json {
		return jsonForm(req, answer, more)
	}
	return plainForm(req, answer), nil
}

// plainForm is an answer as the game prints it.
func plainForm(req games.Request, answer games.Answer) form {
	lister, lists := req.Puzzle.(games.Lister)
	return form{head: req.Puzzle.Print(req.Job, answer), appendSolution: func(out []byte, number int, solution games.Solution) []byte {
		if !lists {
			return out
		}
		return lister.PrintSolution(out, req.Job, number, solution)
	}}
}

// jsonForm is an answer as one flat object. Every name in it is plain ASCII.
func jsonForm(req games.Request, answer games.Answer, more members) (form, error) {
	head := fmt.Sprintf(`{"game":%q,"solved":%t`, req.Game.Name, answer.Solved)
	if answer.Unproven {
		head += `,"proven":false`
	}
	for _, name := range req.Game.Figures {
		value := "null"
		if figure, ok := answer.Figures[name]; ok {
			value = strconv.FormatInt(figure, 10)
		}
		head += fmt.Sprintf(",%q:%s", name, value)
	}
	for _, name := range slices.Sorted(maps.Keys(answer.Counts)) {
		head += fmt.Sprintf(",%q:%q", name, answer.Counts[name])
	}
	own, err := req.Export(answer)
	if err != nil {
		return form{}, err
	}
	maps.Copy(more, own)
	for _, name := range slices.Sorted(maps.Keys(more)) {
		head += fmt.Sprintf(",%q:%s", name, more[name])
	}
	if _, lists := req.Puzzle.(games.Lister); lists {
		head += fmt.Sprintf(`,"total":%q`, answer.Total)
	}
	return form{head + `,"solutions":[`, func(out []byte, number int, solution games.Solution) []byte {
		if number > 1 {
			out = append(out, ',')
		}
		return append(out, jsonList(solution)...)
	}, fmt.Sprintf(`],"notes":%s}`+"\n", jsonList(answer.Notes))}, nil
}

func jsonList[S ~string](list []S) []byte {
	if len(list) == 0 {
		return []byte("[]") // never null
	}
	encoded, _ := json.Marshal(list) // strings never fail
	return encoded
}
