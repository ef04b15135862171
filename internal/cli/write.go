package cli

import (
	"encoding/json"
	"fmt"
	"maps"
	"slices"

	"hintline/games"
)

type members = map[string]json.RawMessage // of a JSON object

// A format is how an answer is written around its solutions, which may not fit in
// memory. A list that fails part-way gets no tail, so no reader takes it for whole.
type format struct {
	head           string
	appendSolution func(out []byte, number int, solution games.Solution) []byte // numbered from 1
	tail           string
}

func (f *solveFlags) formatOf(req games.Request, answer games.Answer, more members) (format, error) {
	if f.json {
		return jsonFormat(req, answer, more)
	}
	return plainFormat(req, answer), nil
}

// plainFormat is an answer as the game prints it.
func plainFormat(req games.Request, answer games.Answer) format {
	return format{head: req.Print(answer), appendSolution: func(out []byte, number int, solution games.Solution) []byte {
		if !req.Game.Lists() {
			return out
		}
		return req.PrintSolution(out, number, solution)
	}}
}

// jsonFormat is an answer as one flat object. Every name in it is plain ASCII.
func jsonFormat(req games.Request, answer games.Answer, more members) (format, error) {
	head := fmt.Sprintf(`{"game":%q,"solved":%t`, req.Game.Name, answer.Solved)
	if answer.Unproven {
		head += `,"proven":false`
	}
	own, err := req.JSON(answer)
	if err != nil {
		return format{}, err
	}
	head += moreMembers(own)
	for _, name := range slices.Sorted(maps.Keys(more)) {
		head += fmt.Sprintf(",%q:%s", name, more[name])
	}
	if req.Game.Lists() {
		head += fmt.Sprintf(`,"total":%q`, answer.Total)
	}
	return format{head + `,"solutions":[`, func(out []byte, number int, solution games.Solution) []byte {
		if number > 1 {
			out = append(out, ',')
		}
		return append(out, jsonList(solution)...)
	}, fmt.Sprintf(`],"notes":%s}`+"\n", jsonList(req.Notes(answer)))}, nil
}

// moreMembers returns an object's members, as they continue another object.
func moreMembers(object []byte) string {
	if len(object) <= len("{}") {
		return ""
	}
	return "," + string(object[1:len(object)-1])
}

func jsonList[S ~string](list []S) []byte {
	if len(list) == 0 {
		return []byte("[]") // never null
	}
	encoded, _ := json.Marshal(list) // strings never fail
	return encoded
}
