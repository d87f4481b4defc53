// Package gamewords makes a game from its name, so that the tests of certificates
// and jobs can state a game in one line, and solve the game that a claim names.
package gamewords

import (
	"encoding/json"
	"errors"
	"fmt"
	"strconv"
	"strings"

	"github.com/graphgames/graphgames/game/rules"
	"github.com/graphgames/graphgames/graph"
	"github.com/graphgames/graphgames/graph/goal"
	"github.com/graphgames/graphgames/graph/graph6"
)

// Parse returns the game with the given name, whose goals are built in or among own.
func Parse(words string, own ...goal.Goal) (*rules.Game, error) {
	family, rest, _ := strings.Cut(words, " ")
	c := rules.Config{Family: rules.Family(family)}
	var sets [][]int
	named := func(name string) (goal.Goal, error) {
		for _, g := range own {
			if g.Name == name {
				return g, nil
			}
		}
		if list, ok := strings.CutPrefix(name, "sets:"); ok {
			return goal.Goal{}, json.Unmarshal([]byte(list), &sets)
		}
		return goal.Parse(name)
	}
	for word := range strings.FieldsSeq(rest) {
		var err error
		switch key, value, _ := strings.Cut(word, "="); key {
		case "goal":
			c.Goal, err = named(value)
		case "goal2":
			c.Goal2, err = named(value)
		case "measure":
			c.Measure, err = goal.ParseMeasure(value)
		case "n":
			c.N, err = strconv.Atoi(value)
		case "board":
			c.Board, err = graph6.Parse(value)
		case "first":
			c.First = value
		case "bias":
			_, err = fmt.Sscanf(value, "%d:%d", &c.Bias[0], &c.Bias[1])
		case "moves":
			c.Moves, err = strconv.Atoi(value)
		case "start":
			c.Start, err = graph6.Parse(value)
		case "claimed":
			first, second, _ := strings.Cut(value, ",")
			c.Claimed[0], err = graph6.Parse(first)
			if err == nil {
				c.Claimed[1], err = graph6.Parse(second)
			}
		default:
			err = errors.New("unknown key")
		}
		if err != nil {
			return nil, fmt.Errorf("gamewords: %s: %w", word, err)
		}
	}
	if sets != nil {
		return hypergraph(sets, c)
	}
	return rules.New(c)
}

func hypergraph(sets [][]int, c rules.Config) (*rules.Game, error) {
	points := c.N * (c.N - 1) / 2
	if c.Board != nil {
		points = c.Board.Size()
		for i := range points {
			if e := graph.EdgeAt(i); !c.Board.Has(e.U, e.V) {
				return nil, errors.New("gamewords: the points of a hypergraph must count from 0")
			}
		}
	}
	c.N, c.Board = 0, nil
	return rules.Hypergraph(points, sets, c)
}
