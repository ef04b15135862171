package spire

import (
	"errors"
	"fmt"
	"slices"
)

// An Event is one thing that happened in a run, or that the player told of it.
type Event struct {
	Action      Action
	Floor, Room int    // for Enter and Jump
	Charges     int    // for SetCharges
	Key         Key    // for SetKey
	Wishes      Wishes // for Relax
}

// An Action is what an [Event] does.
type Action int

// The actions.
const (
	Enter      Action = iota // go to a room of the next floor; the boss's is room 1, and leads to the next act
	Jump                     // be in any room, by a way that is not known; room 0 is an act's entrance
	SetCharges               // have so many charges left
	SetKey                   // have the key, or lack it
	Relax                    // ask only these wishes of the present act, with the run's preference
)

// A Step is a room that is entered.
type Step struct {
	Room
	Flew bool
}

// A State is how a run stands.
type State struct {
	Map     *Map
	Room    Room
	Charges int
	Key     Key
	Wishes  Wishes // for this act
	Path    []Step // the rooms of the run's history, in all acts
}

// Apply returns the state after an event. A player may go against their wishes.
// The error for an event that cannot happen completes a sentence that names it.
func (r Run) Apply(s State, e Event) (State, error) {
	switch e.Action {
	case Enter:
		return r.enterFloor(s, e.Floor, e.Room)
	case Jump:
		return r.jump(s, e.Floor, e.Room)
	case SetCharges:
		s.Charges = e.Charges
	case SetKey:
		s.Key, s.Map = e.Key, r.mapOf(s.Map.Act, e.Key)
	case Relax:
		s.Wishes, s.Wishes.Prefer = e.Wishes, r.Wishes.Prefer
	}
	return s, s.check()
}

func (s State) check() error {
	switch {
	case s.Charges < 0 || s.Charges > MaxCharges:
		return fmt.Errorf("must have 0 to %d charges", MaxCharges)
	case s.Key != KeyMissing && s.Key != KeyHeld && s.Key != KeyLocked:
		return errors.New("has a key that is not missing, held or locked")
	case !s.Wishes.valid():
		return errors.New("has a wish that is out of range")
	}
	return nil
}

func (r Run) enterFloor(s State, floor, number int) (State, error) {
	if s.AtBoss() {
		if s.Map.Act == r.LastAct() {
			return s, errors.New("comes after the last floor before the boss")
		}
		boss := s.Map.BossFloor()
		if s = r.beginAct(s, s.Map.Act+1); floor == boss && number == 1 {
			return s, nil
		}
	}
	next := s.Room.Floor + 1
	room, err := s.Map.room(floor, number)
	switch {
	case err != nil || floor != next:
		return s, fmt.Errorf("is not a room of the next floor, which has %d.1 to %d.%d", next, next, len(s.Map.Floor(next)))
	case r.cost(s.Room, room) > s.Charges:
		return s, errors.New("needs a charge, and none is left")
	}
	return r.enter(s, room), nil
}

func (r Run) jump(s State, floor, number int) (State, error) {
	if burning, found := s.Map.BurningElite(); found && floor <= burning.Floor { // that fight is undone, if there was one
		s.Key = KeyMissing
	}
	if act := ActAhead(floor); r.Sequel == nil && act != s.Map.Act && act >= 1 && act <= Acts {
		s = r.beginAct(s, act)
	}
	s.Path = slices.DeleteFunc(slices.Clone(s.Path), func(step Step) bool { return step.Floor >= floor })
	if s.Room = s.Map.Entrance(); number == 0 && floor == s.Room.Floor {
		return s, nil
	}
	room, err := s.Map.room(floor, number)
	return r.enter(s, room), err
}

func (m *Map) room(floor, number int) (Room, error) {
	if rooms := m.Floor(floor); number >= 1 && number <= len(rooms) {
		return rooms[number-1], nil
	}
	return Room{}, fmt.Errorf("is not a room of act %d", m.Act)
}

func (r Run) beginAct(s State, act int) State {
	s.Map, s.Wishes = r.mapOf(act, s.Key), r.Wishes
	s.Room = s.Map.Entrance()
	return s
}

// cost is the charges that a step to the next row takes.
func (r Run) cost(from, to Room) int {
	if from.LeadsTo(to) || r.FreeFlight {
		return 0
	}
	return 1
}

func (r Run) enter(s State, room Room) State {
	s.Path = append(slices.Clip(s.Path), Step{room, !s.Room.LeadsTo(room)})
	s.Room, s.Charges = room, s.Charges-r.cost(s.Room, room)
	if room.Burning {
		s.Key = KeyHeld
	}
	return s
}

// Choices lists the steps to the next floor that a path or a charge allows, from the left.
func (r Run) Choices(s State) (steps []Step) {
	for _, room := range s.Map.Floor(s.Room.Floor + 1) {
		if r.cost(s.Room, room) <= s.Charges {
			steps = append(steps, Step{room, !s.Room.LeadsTo(room)})
		}
	}
	return steps
}

// AtBoss reports whether only the boss is left of the act.
func (s State) AtBoss() bool { return s.Room.Floor+1 == s.Map.BossFloor() }

// Walked returns the part of the path that is in the present act.
func (s State) Walked() []Step {
	return slices.DeleteFunc(slices.Clone(s.Path), func(step Step) bool { return s.Map.Floor(step.Floor) == nil })
}

// WishesLeft returns what the wishes still ask of the act's rooms ahead.
func (s State) WishesLeft() Wishes {
	w := s.Wishes
	for _, step := range s.Walked() {
		w = w.after(step.Kind)
	}
	if s.Key == KeyHeld {
		w.Burning = ""
	}
	return w
}
