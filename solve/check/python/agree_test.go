//go:build tools

package python

import (
	"bytes"
	"fmt"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/graphgames/graphgames/game/catalogue"
	"github.com/graphgames/graphgames/game/rules"
	"github.com/graphgames/graphgames/hamilton"
	"github.com/graphgames/graphgames/mindegree"
	"github.com/graphgames/graphgames/solve"
	"github.com/graphgames/graphgames/solve/check"
	"github.com/graphgames/graphgames/solve/internal/cert"
	"github.com/graphgames/graphgames/solve/internal/prover"
)

const (
	verified   = "verified: "
	refused    = "refused: "
	outOfScope = "outside this checker's scope: "

	mutations = 100  // of each certificate, and fewer of one over 1 kB
	trials    = 1200 // of each kind of random node
)

var inScope = regexp.MustCompile(`^((achieve|avoid) goal=mindegree:|makerbreaker goal=ham(cycle|path))`)

// otherGame matches the lines in which check.py declines a file for its goal.
var otherGame = regexp.MustCompile("^" + outOfScope + ".*(a user's goal or a hypergraph|with the goal .*)$")

var games = []string{
	"hamilton n=1",
	"hamilton n=2 goal=path first=maker",
	"hamilton n=5",
	"hamilton n=5 first=maker bias=2:1",
	"hamilton n=5 bias=3:2",
	"hamilton n=6 bias=2:1 moves=6",
	"hamilton n=6 bias=2:2 first=maker",
	"hamilton n=6 moves=6",
	"hamilton n=6 claimed=0-1+2-3+4-5,0-2 first=maker",
	"hamilton board=K3,3 first=maker moves=5 bias=1:2 claimed=0-3,1-4",
	"hamilton n=4 goal=path first=maker",
	"hamilton n=5 goal=path moves=4",
	"hamilton n=5 goal=path bias=1:2 first=maker",
	"hamilton board=K3,3 goal=path first=maker",
	"hamilton n=5 goal=fixedpath first=maker",
	"hamilton n=5 goal=fixedpath first=maker bias=2:1 moves=4",
	"makerbreaker goal=hampath:1-3 n=5 claimed=0-1,",
	"makerbreaker goal=hampath:2-4 n=5 bias=2:1 claimed=,2-4",
	"hamilton n=6 first=maker",
	"hamilton n=7 first=maker bias=2:3",
	"hamilton n=6 goal=path first=maker bias=1:2",
	"hamilton n=6 goal=path first=maker bias=2:3",
	"hamilton n=6 goal=fixedpath first=maker bias=2:3 claimed=2-3,0-4",
	"mindegree n=4 delta=1",
	"mindegree n=5 delta=2",
	"mindegree n=5 delta=3",
	"mindegree n=6 delta=3",
	"mindegree n=5 delta=2 mode=avoid",
	"mindegree n=6 delta=3 mode=avoid",
	"mindegree n=5 delta=2 mode=avoid start=0-1,2-3",
	"achieve goal=mindegree:2 board=C5 start=0-1",
	"achieve goal=mindegree:2 board=K3,3",
	"avoid goal=mindegree:1 board=K2,3",
	"avoid goal=mindegree:3 board=C5",
	"achieve goal=mindegree:1 board=0-62",
	"achieve goal=mindegree:2 board=E~~o",
	"avoid goal=mindegree:2 board=E^~o",
}

// A file is a certificate, sound or not, with a name that says how it was made.
type file struct {
	name string
	data []byte
}

// TestCheckersAgree needs python3.
func TestCheckersAgree(t *testing.T) {
	var files []file
	for i, f := range append(written(t), samples(t)...) {
		files = append(files, f)
		claim, err := check.Verify(t.Context(), bytes.NewReader(f.data), check.Options{})
		if err == nil && inScope.MatchString(claim.Game) {
			files = append(files, mutants(f, rand.New(rand.NewPCG(1, uint64(i))))...)
		}
	}
	lines := compare(t, files)
	for _, end := range []string{"Maker wins", "Breaker wins", "Alpha wins", "Beta wins", "a draw"} {
		if !slices.ContainsFunc(lines, func(line string) bool { return strings.HasSuffix(line, end) }) {
			t.Errorf("no claim ends in %q", end)
		}
	}
}

// TestLemmasAgree compares the checkers on random nodes, many of which are only just valid or invalid.
func TestLemmasAgree(t *testing.T) {
	for name, draw := range map[string]func(*sketch) []file{
		"leaves":     (*sketch).leaves,
		"cuts":       (*sketch).cuts,
		"symmetries": (*sketch).symmetries,
		"witnesses":  (*sketch).witnesses,
		"aliases":    (*sketch).aliases,
	} {
		t.Run(name, func(t *testing.T) {
			r := rand.New(rand.NewPCG(2, 0))
			var files []file
			for range trials {
				files = append(files, draw(newSketch(t, r))...)
			}
			valid := strings.Count(strings.Join(compare(t, files), "\n"), verified)
			if min(valid, len(files)-valid) < len(files)/10 {
				t.Errorf("%d of %d files are valid, which is too one-sided", valid, len(files))
			}
		})
	}
}

// TestAnswersAgree takes one link or symmetry from a node in which the opponent moves. That is valid only if
// the rest answer each move that does not lead to a leaf.
func TestAnswersAgree(t *testing.T) {
	r := rand.New(rand.NewPCG(3, 0))
	var files []file
	for _, words := range games {
		f := certify(t, words)
		for _, i := range r.Perm(len(f.Nodes))[:min(len(f.Nodes), 30)] {
			whole, n := f.Nodes[i], &f.Nodes[i]
			if n.Turn == n.Prover || len(n.Links) == 0 {
				continue
			}
			if k := r.IntN(len(n.Links) + len(n.Symmetries)); k < len(n.Links) {
				n.Links = slices.Delete(slices.Clone(n.Links), k, k+1)
			} else {
				n.Symmetries = n.Symmetries[1:]
			}
			files = append(files, file{fmt.Sprint(words, ", with less in node ", i+1), f.Encode()})
			*n = whole
		}
	}
	if valid := strings.Count(strings.Join(compare(t, files), "\n"), verified); min(valid, len(files)-valid) < 3 {
		t.Errorf("%d of %d files are valid, which is too one-sided", valid, len(files))
	}
}

// compare gives the files to both checkers, and returns the lines of check.py.
func compare(t *testing.T, files []file) []string {
	lines, _ := run(t, files...)
	count := map[string]int{}
	for i, f := range files {
		line := lines[i]
		claim, err := check.Verify(t.Context(), bytes.NewReader(f.data), check.Options{})
		var agree bool
		switch {
		case err != nil:
			// A mutation can name another game, which check.py does not judge.
			agree = strings.HasPrefix(line, refused) || otherGame.MatchString(line)
		case inScope.MatchString(claim.Game):
			agree = line == verified+claim.String()
		default:
			agree = strings.HasPrefix(line, outOfScope)
		}
		if !agree {
			t.Errorf("%s:\nGo: %v (error %v)\nPython: %s", f.name, claim, err, line)
		}
		verdict, _, _ := strings.Cut(line, ":")
		count[verdict]++
	}
	t.Log(len(files), "files:", count)
	return lines
}

func TestExitCodes(t *testing.T) {
	good, other := sample(t, "../testdata/maker.proof"), sample(t, "../testdata/waiter.proof")
	bad := file{"empty", nil}
	for _, c := range []struct {
		files []file
		want  int
	}{
		{[]file{good, good}, 0},
		{[]file{bad, good}, 1},
		{[]file{other, good}, 2},
		{[]file{other, bad, other}, 1},
	} {
		if lines, code := run(t, c.files...); code != c.want {
			t.Errorf("exit code %d, want %d, after %q", code, c.want, lines)
		}
	}
}

// certify returns the certificate of a game, as data.
func certify(t *testing.T, words string) *cert.File {
	c := catalogue.New()
	hamilton.AddTo(c)
	mindegree.AddTo(c)
	must := func(err error) {
		if err != nil {
			t.Fatal(words, err)
		}
	}
	g, err := catalogue.Parse[rules.Position](c, words)
	must(err)
	s, err := solve.New(g, solve.Options{Threads: 1})
	must(err)
	p, err := prover.New(s, prover.Options{})
	must(err)
	var out bytes.Buffer
	must(p.Certify(t.Context(), &out))
	f, err := cert.Decode(out.Bytes(), &p.Game)
	must(err)
	_, err = check.Verify(t.Context(), &out, check.Options{})
	must(err)
	return f
}

// written returns a certificate for each of the games.
func written(t *testing.T) (files []file) {
	for _, words := range games {
		files = append(files, file{words, certify(t, words).Encode()})
	}
	return files
}

func samples(t *testing.T) (files []file) {
	for _, pattern := range []string{"../testdata/*.proof", "../testdata/v?/*.proof"} {
		paths, err := filepath.Glob(pattern)
		if err != nil || len(paths) == 0 {
			t.Fatal("no samples in", pattern, err)
		}
		for _, path := range paths {
			files = append(files, sample(t, path))
		}
	}
	return files
}

func sample(t *testing.T, path string) file {
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return file{path, data}
}

// mutants returns altered copies of f. Most have the right length and checksum.
func mutants(f file, r *rand.Rand) []file {
	cut, damaged := r.IntN(len(f.data)), slices.Clone(f.data)
	damaged[cut] ^= 1
	files := []file{
		{fmt.Sprintf("%s, cut at %d", f.name, cut), f.data[:cut]},
		{fmt.Sprintf("%s, damaged at %d", f.name, cut), damaged},
		{f.name + ", with a byte after the checksum", append(slices.Clone(f.data), 0)},
	}
	version, body := cert.Unframe(f.data)
	for other := range byte(5) {
		files = append(files, file{fmt.Sprint(f.name, ", as version ", other), cert.Frame(other, body)})
	}
	add := func(how string, body []byte) {
		files = append(files, file{f.name + ", " + how, cert.Frame(version, body)})
	}
	add("with a byte after the roots", append(slices.Clone(body), 0))
	for _, swap := range [][2]string{
		{"\x07achieve", "\x05avoid"}, {"\x05avoid", "\x07achieve"},
		{"\x08hamcycle", "\x07hampath"}, {"\x07hampath", "\x08hamcycle"}, {"\x07hampath", "\x0bhampath:0-1"},
		{"\x0bhampath:0-1", "\x07hampath"}, {":0-1", ":1-0"}, {"\x0bmindegree:", "\x0cmindegree:0"},
	} {
		if bytes.Contains(body, []byte(swap[0])) {
			add(fmt.Sprintf("%q for %q", swap[1], swap[0]), bytes.Replace(body, []byte(swap[0]), []byte(swap[1]), 1))
		}
	}
	for range mutations * 1000 / max(len(body), 1000) {
		b := slices.Clone(body)
		at := r.IntN(len(b))
		if r.IntN(5) == 0 { // favour the game, which follows the family's name
			at = min(1+int(b[0])+r.IntN(12), len(b)-1)
		}
		kind := r.IntN(12)
		switch kind {
		case 0:
			b = b[:at]
		case 1:
			b = slices.Delete(b, at, at+1)
		case 2:
			b = slices.Insert(b, at, byte(r.IntN(4)))
		case 3: // a longer form of a number
			b = slices.Replace(b, at, at+1, slices.Concat([]byte{b[at] | 128}, bytes.Repeat([]byte{128}, r.IntN(5)), []byte{0})...)
		case 4, 5:
			b[at]++
		case 6, 7:
			b[at]--
		case 8:
			b[at] ^= 1 << r.IntN(8)
		default: // another state for a pair
			b[at] ^= byte(1+r.IntN(3)) << (2 * r.IntN(4))
		}
		add(fmt.Sprintf("mutation %d at byte %d of the body", kind, at), b)
	}
	return files
}

// run gives the files to one process of check.py, and returns its lines and exit code.
func run(t *testing.T, files ...file) (lines []string, code int) {
	script, err := filepath.Abs("check.py")
	if err != nil {
		t.Fatal(err)
	}
	cmd := exec.CommandContext(t.Context(), "python3", script)
	cmd.Dir = t.TempDir()
	for i, f := range files {
		cmd.Args = append(cmd.Args, fmt.Sprint(i))
		if err := os.WriteFile(filepath.Join(cmd.Dir, fmt.Sprint(i)), f.data, 0o600); err != nil {
			t.Fatal(err)
		}
	}
	var complaints strings.Builder
	cmd.Stderr = &complaints
	out, err := cmd.Output()
	lines = strings.Split(strings.TrimSuffix(string(out), "\n"), "\n")
	if cmd.ProcessState == nil || complaints.Len() > 0 || len(lines) != len(files) {
		t.Fatalf("%d lines for %d files: %v\n%s", len(lines), len(files), err, &complaints)
	}
	return lines, cmd.ProcessState.ExitCode()
}
