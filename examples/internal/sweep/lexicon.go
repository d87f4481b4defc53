package sweep

import (
	"encoding/binary"
	"strings"
)

// A Lexicon stores each word of many texts once. The cases of a sweep share most of their
// words, and one word may be a whole file. The zero value is empty.
type Lexicon struct {
	numbers map[string]uint32
	words   []string
}

// A Phrase stands for a text, in four bytes a word. Equal texts have equal phrases.
type Phrase string

// Add returns the phrase for a text.
func (l *Lexicon) Add(text string) Phrase {
	if l.numbers == nil {
		l.numbers = map[string]uint32{}
	}
	for word := range strings.SplitSeq(text, " ") {
		if _, ok := l.numbers[word]; !ok {
			word = strings.Clone(word) // so that the rest of the text is not kept
			l.numbers[word], l.words = uint32(len(l.words)), append(l.words, word)
		}
	}
	return l.Find(text)
}

// Find returns the phrase for a text, which is empty if the text has a word that was never added.
func (l *Lexicon) Find(text string) Phrase {
	var p []byte
	for word := range strings.SplitSeq(text, " ") {
		number, ok := l.numbers[word]
		if !ok {
			return ""
		}
		p = binary.LittleEndian.AppendUint32(p, number)
	}
	return Phrase(p)
}

// Text is the inverse of Add.
func (l *Lexicon) Text(p Phrase) string {
	var words []string
	for ; p != ""; p = p[4:] {
		words = append(words, l.words[binary.LittleEndian.Uint32([]byte(p[:4]))])
	}
	return strings.Join(words, " ")
}
