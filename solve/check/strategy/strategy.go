// Package strategy verifies strategy certificates, which any game can have.
//
// It replays the winner's strategy against every legal move, by the game's own rules. It does no
// search, and believes none of the game's keys, bounds or candidates. Where the file merges positions
// by their Shape, it replays each of them too, unless the shape is granted or the game is built in.
// docs/certificates.md has the format.
package strategy

import (
	"bufio"
	"cmp"
	"compress/gzip"
	"context"
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"slices"

	"github.com/graphgames/graphgames/game"
	"github.com/graphgames/graphgames/internal/contract"
	"github.com/graphgames/graphgames/solve/check"
)

// Magic begins every strategy certificate. A byte with the version follows it.
const Magic = "ggstrat"

// The steps of a file.
const (
	known  = iota // the position is proved already
	proved        // its proof follows
	forget        // drop the positions not met since the last such step
)

// ErrAssumes is wrapped by the error for a certificate that could be verified only with [Options.Assume].
var ErrAssumes = errors.New("it rests on what the game declares")

// A Certificate is a file whose head has been read.
type Certificate struct {
	// Game is the name in the game's Info, and Words any text that the writer stored, from
	// which a program can make the game again. Neither is verified yet.
	Game, Words string

	// Sums says that the file proves the Grundy values of parts, and has no positions of the whole game.
	Sums bool

	in  *bufio.Reader
	err error
}

// Open reads the head of a certificate.
func Open(r io.Reader) (*Certificate, error) {
	head := make([]byte, len(Magic)+1)
	if _, err := io.ReadFull(r, head); err != nil || string(head[:len(Magic)]) != Magic {
		return nil, errors.New("strategy: the file is not a strategy certificate")
	}
	version := head[len(Magic)]
	if version < 1 || version > 2 {
		return nil, fmt.Errorf("strategy: the certificate has version %d, and only 1 and 2 are known", version)
	}
	body, err := gzip.NewReader(r)
	if err != nil {
		return nil, fmt.Errorf("strategy: the file is damaged: %w", err)
	}
	c := &Certificate{Sums: version == 2, in: bufio.NewReader(body)}
	c.Game, c.Words = c.text(), c.text()
	if c.err != nil {
		return nil, fmt.Errorf("strategy: %w", c.err)
	}
	return c, nil
}

func (c *Certificate) number(least, most int64) int64 {
	x, err := binary.ReadVarint(c.in)
	switch {
	case err != nil:
		c.err = cmp.Or(c.err, fmt.Errorf("the file is truncated or damaged: %w", err))
	case x < least || x > most:
		c.err = cmp.Or(c.err, fmt.Errorf("the file is damaged: %d is outside %d to %d", x, least, most))
	default:
		return x
	}
	return least
}

func (c *Certificate) text() string {
	size := c.number(0, 1<<27)
	text, err := io.ReadAll(io.LimitReader(c.in, size))
	if err != nil || int64(len(text)) < size {
		c.err = cmp.Or(c.err, errors.New("the file is truncated or damaged"))
	}
	return string(text)
}

// Options bound and observe a verification. The zero value is a good choice.
type Options struct {
	// Memory bounds the bytes of the proved positions that are kept. Zero means 1 GiB.
	Memory int64

	// Assume grants that the game's Shape keeps its contract, and the claim then says so. That spares
	// a replay in full, which can be larger than the file by the number of the board's symmetries.
	Assume bool

	// Progress is called now and then with the number of positions verified.
	Progress func(positions int)
}

// Verify reads the rest of the file in one pass, and returns what it proves of g. Any error
// means that nothing is proved. If ctx ends, Verify returns its error.
func Verify[P any](ctx context.Context, c *Certificate, g game.Game[P], opt Options) (check.Claim, error) {
	return Walk(ctx, c, g, opt, nil)
}

// Walk is [Verify] for a reader of the strategy. It calls visit with each position from which
// a prover is shown to force the score, the later ones first. The position is only lent. A
// certificate about sums has no such positions.
func Walk[P any](ctx context.Context, c *Certificate, g game.Game[P], opt Options,
	visit func(prover game.Player, p *P)) (check.Claim, error) {
	return (&verifier[P]{Certificate: c, ctx: ctx, opt: opt, visit: visit}).claim(g)
}

// WalkParts is [Walk] for a certificate about sums. It calls visit with each part whose Grundy value is proved.
func WalkParts[P any](ctx context.Context, c *Certificate, g game.Game[P], opt Options,
	visit func(part *P, value int)) (check.Claim, error) {
	return (&verifier[P]{Certificate: c, ctx: ctx, opt: opt, visitPart: visit}).claim(g)
}

func (v *verifier[P]) claim(g game.Game[P]) (check.Claim, error) {
	c, ctx, opt, info := v.Certificate, v.ctx, &v.opt, g.Info()
	if c.Game != info.Name {
		return check.Claim{}, fmt.Errorf("strategy: the certificate is of %.200q, not of %.200q", c.Game, info.Name)
	}
	opt.Memory = cmp.Or(opt.Memory, 1<<30)
	v.game, v.score = g, int(c.number(-game.MaxScore, game.MaxScore))
	builtIn := contract.BuiltIn(g)
	v.replays = !opt.Assume && !builtIn
	var err error
	grundy, assumption := -1, "positions whose shapes are relabellings of each other have the same value"
	if !c.Sums {
		err = v.run(info.Scored)
	} else {
		grundy, err = v.runSums()
		assumption = "positions are sums of their parts, whose shapes determine their Grundy values"
	}
	if err != nil {
		return check.Claim{}, cmp.Or(ctx.Err(), fmt.Errorf("strategy: %w", cmp.Or(c.err, err)))
	}
	claim := check.Claim{Game: info.Name, Winner: info.Winner(v.score), Score: v.score, Scored: info.Scored, TieBreak: info.TieBreak,
		Positions: v.positions}
	if v.relabelled && opt.Assume && !builtIn {
		claim.Assumes = []string{assumption}
	}
	if grundy >= 0 {
		claim.Grundy = &grundy
	}
	return claim, nil
}

type verifier[P any] struct {
	*Certificate
	claimant[P]
	ctx      context.Context
	describe func(*game.Shape, *P) // nil if the game has no shapes
	opt      Options

	visit     func(game.Player, *P) // or nil
	visitPart func(*P, int)         // likewise

	// Whether a replay in full is due, and for that the keys of the positions that the file proves.
	replays bool
	guide   *game.Labeller[P]
	winning map[game.Key]struct{}

	memo       memo
	shape      game.Shape
	positions  int
	replayed   int
	relabelled bool
}

// run verifies a strategy for each side that has something to prove.
func (v *verifier[P]) run(scored bool) error {
	if !scored && (v.score < -1 || v.score > 1) {
		return fmt.Errorf("the game has no score %d", v.score)
	}
	if shaper, ok := game.Ability[game.Shaper[P]](v.game); ok {
		v.describe = shaper.Shape
	}
	if v.replays {
		v.guide = game.NewLabeller(v.game)
	}
	for v.prover = game.Max; v.prover <= game.Min; v.prover++ {
		if worst := 2*int(v.prover) - 1; !scored && v.score == worst {
			continue
		}
		v.memo, v.winning = memo{}, map[game.Key]struct{}{}
		if err := v.position(v.game.Start()); err != nil {
			return v.locate(err)
		}
		if err := v.replayInFull(); err != nil {
			return err
		}
	}
	return v.end()
}

func (v *verifier[P]) end() error {
	if _, err := v.in.ReadByte(); err != io.EOF {
		return fmt.Errorf("the file is damaged, or bytes are left over after the proof")
	}
	return v.err
}

// position verifies that the prover can force the score from p.
func (v *verifier[P]) position(p *P) error {
	if score, over := v.game.Outcome(p); over {
		if !v.suits(score) {
			return fmt.Errorf("the game ends with the score %d", score)
		}
		return nil
	}
	step := v.number(known, forget)
	if step == forget {
		v.memo.forget()
		step = v.number(known, proved)
	}
	form, err := v.form(p, v.game.Turn(p))
	switch err := cmp.Or(err, v.err, v.ctx.Err()); {
	case err != nil:
		return err
	case step == known && !v.memo.has(form):
		return errors.New("the position is not proved already")
	case step == proved:
		if err := v.moves(p); err != nil {
			return err
		}
		if v.visit != nil {
			v.visit(v.prover, p)
		}
		v.positions++
		v.report()
		if v.guide != nil && int64(len(v.winning))*keySize < v.opt.Memory/8 {
			v.winning[v.guide.SymmetryKey(p)] = struct{}{}
		}
	}
	if limit := v.opt.Memory; v.memo.add(form) > limit {
		return fmt.Errorf("the proved positions to keep are over the memory limit of %d bytes", limit)
	}
	return nil
}

// moves verifies one move of the prover's, or each of the opponent's.
func (v *verifier[P]) moves(p *P) error {
	legal, err := v.legal(v.ctx, p)
	if err != nil {
		return err
	}
	if v.game.Turn(p) == v.prover {
		m := game.Move(v.number(-1<<63, 1<<63-1))
		if !slices.Contains(legal, m) {
			return fmt.Errorf("the move %d is illegal", m)
		}
		legal = []game.Move{m}
	}
	return v.follow(legal, new(P), p, v.position)
}

func (v *verifier[P]) report() {
	if done := v.positions + v.replayed; v.opt.Progress != nil && done%4096 == 0 {
		v.opt.Progress(done)
	}
}

// replayInFull verifies the prover's strategy again without its shapes, if those are not granted.
func (v *verifier[P]) replayInFull() error {
	kept := int64(len(v.winning)) * keySize
	switch {
	case v.guide == nil || !v.relabelled:
		return nil
	case kept >= v.opt.Memory/8:
		return errReplayMemory
	}
	v.memo = memo{}
	return v.replay(kept, func(p *P) bool {
		_, ok := v.winning[v.guide.SymmetryKey(p)]
		return ok
	})
}

// replay follows a guide that takes some of the memory.
func (v *verifier[P]) replay(kept int64, winning func(*P) bool) error {
	r := replay[P]{claimant: v.claimant, ctx: v.ctx, winning: winning, won: map[string]struct{}{}, room: v.opt.Memory - kept}
	r.progress = func() {
		v.replayed++
		v.report()
	}
	return r.locate(r.position(v.game.Start()))
}

// A memo holds the forms of proved positions, in two generations.
type memo struct {
	forms [2]map[string]struct{}
	bytes [2]int64
}

func (m *memo) has(form string) bool {
	_, young := m.forms[0][form]
	_, old := m.forms[1][form]
	return young || old
}

// keySize and entrySize are the bytes that a key and a text take in a map.
const keySize = 48

func entrySize(text string) int64 { return int64(len(text)) + 64 }

// add returns the bytes in use.
func (m *memo) add(form string) int64 {
	if _, ok := m.forms[0][form]; !ok {
		if m.forms[0] == nil {
			m.forms[0] = map[string]struct{}{}
		}
		m.forms[0][form], m.bytes[0] = struct{}{}, m.bytes[0]+entrySize(form)
	}
	return m.bytes[0] + m.bytes[1]
}

func (m *memo) forget() {
	*m = memo{[2]map[string]struct{}{1: m.forms[0]}, [2]int64{1: m.bytes[0]}}
}
