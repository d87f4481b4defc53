package catalogue

import (
	"context"
	"encoding/json"
	"fmt"
	"io"
	"io/fs"
	"net/url"
	"slices"
	"strings"
	"unicode"
	"unicode/utf16"

	"github.com/graphgames/graphgames/internal/lazy"
	"github.com/graphgames/graphgames/internal/naming"
)

// Upgrade takes the [Words.Strings] of a game, between spaces, as any release stored them in a
// certificate, a plan or a sweep's results. It returns them as this release writes them.
//
// The release of commit 5a23287 stored the whole text of a hypergraph's file, which it read by looser
// grammars, and did not mark names that it had escaped. Such words still mean the game that they meant then.
func (c *Catalogue) Upgrade(ctx context.Context, stored string) string {
	words := strings.Split(stored, " ")
	at := slices.IndexFunc(c.entries, func(e entry) bool { return e.Name == words[0] })
	if at < 0 || c.entries[at].NoBoard {
		return stored
	}
	hasFile := false
	for i, word := range words {
		key, value, _ := strings.Cut(word, "=")
		escaped, isInline := strings.CutPrefix(value, inline)
		if key == "names" && !isInline && strings.Contains(value, "%") {
			words[i] = key + "=" + inline + value
		}
		if tidy := looseFiles[key]; tidy != nil && isInline && c.entries[at].family {
			if text, err := url.QueryUnescape(escaped); err == nil {
				text = strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(text)
				words[i], hasFile = key+"="+inline+url.QueryEscape(tidy(text)), true
			}
		}
	}
	if hasFile {
		closed := *c
		closed.Open = func(string) (io.ReadCloser, error) { return nil, fs.ErrPermission }
		if w, err := closed.Read(ctx, words); err == nil {
			words = w.Strings()
		}
	}
	return strings.Join(words, " ")
}

// looseFiles turns the text that was stored under a key into one that the strict grammar reads alike.
var looseFiles = map[string]func(string) string{"sets": tidySets, "file": tidyPositional}

// tidySets takes every line for a set, and brackets and quotes for space.
func tidySets(text string) string {
	var sets [][]string
	for line := range strings.SplitSeq(text, "\n") {
		line, _, _ = strings.Cut(line, "#")
		set := strings.FieldsFunc(line, func(r rune) bool {
			return unicode.IsSpace(r) || strings.ContainsRune(",;{}[]\"'\ufeff\x1a", r)
		})
		for i, name := range set {
			set[i], _ = naming.Normal(strings.Trim(name, "()"))
		}
		if len(set) > 0 {
			sets = append(sets, slices.Compact(slices.Sorted(slices.Values(set))))
		}
	}
	list, _ := json.Marshal(sets)
	// In escapes, an accent that stands apart from its letter stays so.
	var ascii []byte
	for _, unit := range utf16.Encode([]rune(string(list))) {
		if unit > unicode.MaxASCII {
			ascii = fmt.Appendf(ascii, `\u%04x`, unit)
		} else {
			ascii = append(ascii, byte(unit))
		}
	}
	return string(ascii)
}

var (
	pgComment  = lazy.Regexp(`%.*|\x1a`)
	pgCodeWord = lazy.Regexp(`(?m)^\s*#\w+`)
)

// tidyPositional gives each code word a line of its own, and puts Black's turns in order.
func tidyPositional(text string) string {
	text = pgComment().ReplaceAllString(text, "")
	under, bodies := map[string]string{}, pgCodeWord().Split(text, -1)
	for i, word := range pgCodeWord().FindAllString(text, -1) {
		under[strings.ToLower(strings.TrimSpace(word))] = bodies[i+1]
	}
	black := strings.Fields(under["#blackturns"])
	inOrder := slices.DeleteFunc(strings.Fields(under["#times"]), func(time string) bool { return !slices.Contains(black, time) })
	under["#blackturns"] = strings.Join(inOrder, " ")
	var tidy strings.Builder
	for word, body := range under {
		tidy.WriteString(word + "\n" + body + "\n")
	}
	return tidy.String()
}
