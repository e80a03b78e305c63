package extract

import (
	"cmp"
	"slices"
	"strings"
	"unicode"

	"github.com/holdpoint/holdpoint/internal/engine/readiness"
)

// cues gives the word stems that mark each kind. Bad news comes first, so that
// "complete but leaking" is not filed as progress.
var cues = []struct{ kind, stems string }{
	{"safety", "injur unsafe hazard incident guardrail harness near-miss first-aid ppe"},
	{"quality", "defect damage crack leak rework honeycomb misalign wrong clash reject fail missing"},
	{"delay", "delay waiting await held stopped blocked cannot can't unable behind postpon shortage short late"},
	{"inspection", "inspect"},
	{"delivery", "deliver arrived unload ticket"},
	{"progress", "complet finish install pour placed erect done started progress tied hung"},
}

// ByRules reads an English report by its words. A sentence is about the package
// that it names by id or title, else the one last named in its paragraph, else
// the fallback; one about no package is left out.
func ByRules(report string, subjects []Subject, fallback string) []Candidate {
	names := indexNames(subjects)
	var found []Candidate
	var current string
	for _, span := range sentences(report) {
		sentence := strings.Join(strings.Fields(report[span.from:span.to]), " ")
		if sentence == "" && span.from > 0 && report[span.from-1] == '\n' {
			current = ""
		}
		named := names.in(sentence)
		if len(named) > 0 {
			current = named[len(named)-1]
		} else if id := cmp.Or(current, fallback); id != "" {
			named = []string{id}
		}
		kind := kindOf(sentence)
		if kind == "" {
			continue
		}
		for _, id := range named {
			candidate := Candidate{Package: id, Kind: kind, Quote: sentence}
			if percents := percentsIn(sentence); kind == "progress" && len(named) == 1 && len(percents) > 0 {
				candidate.Percent = &percents[0]
			}
			found = append(found, candidate)
		}
	}
	return found
}

func words(sentence string) []string {
	return strings.FieldsFunc(strings.ToLower(strings.ReplaceAll(sentence, "’", "'")), func(r rune) bool {
		return !unicode.IsLetter(r) && !unicode.IsDigit(r) && r != '-' && r != '\''
	})
}

// A nameIndex finds packages by their ids and titles.
type nameIndex struct {
	byKey   map[string]string
	byTitle map[[2]string][]Subject // by the first two words; each title is in lower case
}

func indexNames(subjects []Subject) nameIndex {
	index := nameIndex{map[string]string{}, map[[2]string][]Subject{}}
	for _, subject := range subjects {
		// An id that is a bare number would match every quantity, and a title of one word every use of it.
		if strings.ContainsFunc(subject.ID, unicode.IsLetter) {
			index.byKey[readiness.Key(subject.ID)] = subject.ID
		}
		if title := words(subject.Title); len(title) > 1 {
			start := [2]string(title)
			index.byTitle[start] = append(index.byTitle[start], Subject{subject.ID, strings.Join(title, " ")})
		}
	}
	return index
}

// in lists the packages that a sentence names by id, or else by title.
func (n nameIndex) in(sentence string) []string {
	var byID, byTitle []string
	all := append(words(sentence), "")
	plain := " " + strings.Join(all, " ")
	for i, word := range all[:len(all)-1] {
		id := cmp.Or(n.byKey[readiness.Key(word)], n.byKey[readiness.Key(word+all[i+1])])
		if id != "" && !slices.Contains(byID, id) {
			byID = append(byID, id)
		}
		for _, subject := range n.byTitle[[2]string(all[i:])] {
			if !slices.Contains(byTitle, subject.ID) && strings.Contains(plain, " "+subject.Title+" ") {
				byTitle = append(byTitle, subject.ID)
			}
		}
	}
	if len(byID) > 0 {
		return byID
	}
	return byTitle
}

func kindOf(sentence string) string {
	all := words(sentence)
	for _, cue := range cues {
		for stem := range strings.FieldsSeq(cue.stems) {
			at := slices.IndexFunc(all, func(word string) bool { return hasStem(word, stem) })
			if at >= 0 && (at == 0 || all[at-1] != "no") { // "no delays" is none
				return cue.kind
			}
		}
	}
	// A bare figure, as in a table's cell, says nothing of what it measures.
	if len(percentsIn(sentence)) > 0 && strings.ContainsFunc(sentence, unicode.IsLetter) {
		return "progress"
	}
	return ""
}

// hasStem takes a few stems only as whole words, since "later" and "shortly" are no delay.
func hasStem(word, stem string) bool {
	if len(stem) <= 3 || stem == "late" || stem == "short" {
		return word == stem
	}
	return strings.HasPrefix(word, stem)
}
