// Package tex writes text for LaTeX.
package tex

import (
	"fmt"
	"strings"
	"unicode"
)

// Escape makes text safe anywhere in a document. It also covers the characters that TeX's
// default font encoding lacks or joins into ligatures. Those of graph6 come from the
// typewriter font, which has all of ASCII in every encoding.
func Escape(words string) string {
	var b strings.Builder
	for _, r := range words {
		switch {
		case strings.ContainsRune("\\{}^_~<>|\"$`", r):
			fmt.Fprintf(&b, `\texttt{\char%d}`, r)
		case strings.ContainsRune("#%&", r):
			b.WriteString(`\` + string(r))
		case r == '[' || r == '*': // which \\ and \item would take for their own
			b.WriteString("{" + string(r) + "}")
		case r == '-' || r == '\'':
			b.WriteString(string(r) + `\kern0pt{}`)
		case r <= unicode.MaxASCII:
			b.WriteRune(r)
		default:
			b.WriteString(beyondASCII(r))
		}
	}
	return b.String()
}

// beyondASCII writes a character so that every engine takes it without a package. XeTeX and
// LuaTeX have \Umathchar, and take any. With pdfTeX, LaTeX has a command u8:X for each
// character X that the document can set, and any other is shown as its code.
func beyondASCII(r rune) string {
	switch formula, ok := formulas[r]; {
	case ok:
		return `\ensuremath{` + formula + `}`
	case r >= '₀' && r <= '₉':
		return fmt.Sprintf(`\ensuremath{{}\sb%d}`, r-'₀')
	case strings.ContainsRune(onlyInT1, r):
		return fmt.Sprintf(`{\fontencoding{T1}\selectfont %c}`, r)
	case r >= 'À' && r <= 'ÿ':
		return string(r)
	}
	return fmt.Sprintf(`{\ifcsname\ifdefined\Umathchar relax\else u8:\detokenize{%c}\fi\endcsname %[1]c\else[%[1]U]\fi}`, r)
}

// onlyInT1 has the characters that LaTeX knows, but refuses in its default font encoding.
const onlyInT1 = "«»ÐÞðþĄąĐđĘęĮįŊŋŲųǪǫ˛‚„‹›"

// formulas has the characters that TeX sets only in mathematics.
var formulas = map[rune]string{
	'α': `\alpha`, 'β': `\beta`, 'γ': `\gamma`, 'δ': `\delta`, 'ε': `\varepsilon`, 'ζ': `\zeta`,
	'η': `\eta`, 'θ': `\theta`, 'ι': `\iota`, 'κ': `\kappa`, 'λ': `\lambda`, 'μ': `\mu`,
	'ν': `\nu`, 'ξ': `\xi`, 'ο': `o`, 'π': `\pi`, 'ρ': `\rho`, 'ς': `\varsigma`,
	'σ': `\sigma`, 'τ': `\tau`, 'υ': `\upsilon`, 'φ': `\varphi`, 'χ': `\chi`, 'ψ': `\psi`,
	'ω': `\omega`, 'ϵ': `\epsilon`, 'ϕ': `\phi`, 'ϑ': `\vartheta`, 'ℓ': `\ell`,
	'Γ': `\Gamma`, 'Δ': `\Delta`, 'Θ': `\Theta`, 'Λ': `\Lambda`, 'Ξ': `\Xi`, 'Π': `\Pi`,
	'Σ': `\Sigma`, 'Υ': `\Upsilon`, 'Φ': `\Phi`, 'Ψ': `\Psi`, 'Ω': `\Omega`,
	'∞': `\infty`, '∅': `\emptyset`, '≤': `\leq`, '≥': `\geq`, '≠': `\neq`, '−': `-`,
	'′': `{}'`,
}
