package solve

import (
	"crypto/sha256"
	"errors"
	"fmt"
	"io"
	"os"
	"runtime"

	"github.com/graphgames/graphgames/game"
	"github.com/graphgames/graphgames/solve/internal/cluster"
)

// An Exchange carries messages between processes that solve the same game, each of which
// then searches what the others do not. Package nats has one. Messages may be lost, late or
// garbled, which costs time and never changes a result. Whoever can send a well-formed one
// is trusted.
//
// A solver makes one call at a time, from any goroutine. No call may wait for the network.
type Exchange interface {
	// Worker returns the number of this process, which differs from those of the others.
	Worker() uint64

	// Send passes a message of up to 64 kB to every other process that receives the topic,
	// which is a word of letters and digits. It must not keep the slice.
	Send(topic string, message []byte)

	// Receive returns the next message on a topic, or nil if none has arrived.
	Receive(topic string) []byte
}

// identity is the same for two searches only if their keys mean the same: the same program
// searches the same game with the same abilities.
func identity[P any](g game.Game[P], without Ability) (id cluster.Identity, err error) {
	name := g.Info().Name
	if name == "" {
		return id, errors.New("solve: an exchange needs a name for the game: set Name in its Info, or in its goal")
	}
	sum := sha256.New()
	fmt.Fprintf(sum, "%q %x %d\n", name, game.Fingerprint(g), without)
	if err := copyProgram(sum); err != nil {
		return id, fmt.Errorf("solve: an exchange must tell this program from others: %w", err)
	}
	return cluster.Identity(sum.Sum(nil)), nil
}

func copyProgram(w io.Writer) error {
	path, err := os.Executable()
	if runtime.GOOS == "linux" {
		path, err = "/proc/self/exe", nil // which is this program even if its file has been replaced
	}
	if err != nil {
		return err
	}
	program, err := os.Open(path)
	if err != nil {
		return err
	}
	defer program.Close()
	_, err = io.Copy(w, program)
	return err
}
