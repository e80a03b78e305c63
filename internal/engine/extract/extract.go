// Package extract finds candidate observations in a daily report, and checks that
// a candidate from any reader really quotes it. A candidate is only ever a claim
// about what the report says: nothing here accepts or clears anything.
package extract

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// Kinds lists what an observation can be about.
var Kinds = []string{"note", "progress", "delay", "quality", "delivery", "inspection", "safety"}

// A Candidate is something that a report seems to say about one package.
type Candidate struct {
	Package string `json:"package" doc:"The package's id"`
	Kind    string `json:"kind" enum:"note,progress,delay,quality,delivery,inspection,safety"`
	Quote   string `json:"quote" minLength:"1" maxLength:"1000" doc:"The report's own words, unchanged"`
	Percent *int   `json:"percent,omitempty" minimum:"0" maximum:"100" doc:"Progress, if the quote gives it"`
}

// A Subject is a package that a report may be about.
type Subject struct{ ID, Title string }

// Check returns the candidate with its quote widened to the report's own whole
// sentences, so that "complete" cannot be lifted out of "not complete". Letter
// case, spacing and the style of quotation marks may differ; no word may.
func Check(report string, c Candidate) (Candidate, error) {
	if !slices.Contains(Kinds, c.Kind) {
		return c, fmt.Errorf("%q is not a kind of observation", c.Kind)
	}
	text, offsets := flatten(report)
	quote, _ := flatten(c.Quote)
	at := strings.Index(text, quote)
	if at < 0 || !strings.ContainsFunc(quote, unicode.IsLetter) {
		return c, errors.New("the report does not contain this quote")
	}
	from, to := offsets[at], offsets[at+len(quote)-1]
	var first, last span
	for _, sentence := range sentences(report) {
		if sentence.from <= from {
			first = sentence
		}
		if sentence.from <= to {
			last = sentence
		}
	}
	c.Quote = strings.Join(strings.Fields(report[first.from:last.to]), " ")
	if c.Percent != nil && !slices.Contains(percentsIn(c.Quote), *c.Percent) {
		return c, fmt.Errorf("the quote does not say %d %%", *c.Percent)
	}
	return c, nil
}

// flatten lowers the case, drops spaces and straightens punctuation. For each byte
// of the result it gives the offset in s that it came from.
func flatten(s string) (string, []int) {
	var flat []byte
	var offsets []int
	for i, r := range s {
		switch {
		case unicode.IsSpace(r):
			continue
		case strings.ContainsRune("‘’“”\"", r):
			r = '\''
		case strings.ContainsRune("‐‑–—", r):
			r = '-'
		}
		flat = utf8.AppendRune(flat, unicode.ToLower(r))
		for len(offsets) < len(flat) {
			offsets = append(offsets, i)
		}
	}
	return string(flat), offsets
}

type span struct{ from, to int }

// sentences cuts at full stops, and at line ends unless the next line goes on in
// lower case, as the wrapped lines of a PDF do. A blank line is a span of its own.
func sentences(text string) []span {
	var spans []span
	start := 0
	for i, r := range text {
		if !strings.ContainsRune(".!?\n", r) {
			continue
		}
		rest := text[i+1:]
		following, _ := utf8.DecodeRuneInString(rest)
		next, _ := utf8.DecodeRuneInString(strings.TrimLeft(rest, " \t\r"))
		blankLine := r == '\n' && start > 0 && text[start-1] == '\n' && strings.TrimSpace(text[start:i]) == ""
		if blankLine || (r == '\n' || unicode.IsSpace(following)) && !unicode.IsLower(next) {
			spans = append(spans, span{start, i + 1})
			start = i + 1
		}
	}
	return append(spans, span{start, len(text)})
}
