package register

import (
	"path"
	"slices"
	"strings"
	"unicode"

	"github.com/holdpoint/holdpoint/internal/format/table"
)

// KindNamed tells a register's kind from the name of its file or sheet, such as
// "Drawing register (2).xlsx". It returns "" unless the name speaks of just one.
func KindNamed(name string) Kind {
	words := map[string]Kind{
		"package": Packages, "workpackage": Packages, "drawing": Drawings, "inspection": Inspections, "submittal": Submittals,
		"rfi": RFIs, "delivery": Deliveries, "deliverie": Deliveries, "constraint": Constraints, "acceptance": Acceptances,
		"daily": Reports, "report": Reports,
	}
	var kinds []Kind
	for word := range strings.FieldsFuncSeq(strings.ToLower(path.Base(name)), func(r rune) bool { return !unicode.IsLetter(r) }) {
		if kind, ok := words[strings.TrimSuffix(word, "s")]; ok && !slices.Contains(kinds, kind) {
			kinds = append(kinds, kind)
		}
	}
	// "Inspection report" and "Package constraints" are named for their other word.
	for _, general := range []Kind{Reports, Packages} {
		if len(kinds) > 1 {
			kinds = slices.DeleteFunc(kinds, func(kind Kind) bool { return kind == general })
		}
	}
	if len(kinds) != 1 {
		return ""
	}
	return kinds[0]
}

// Detect lists the registers in a book, in the order of [Kinds]. It goes by the
// sheets' names, then the file's, then the headers.
func Detect(book *table.Book) []Kind {
	kinds := slices.DeleteFunc(slices.Clone(Kinds), func(kind Kind) bool {
		options := SheetFor(book, kind, table.Options{})
		return options.Sheet == "" || kind == Reports && book.Fit(Columns(kind), options) == 0
	})
	if len(kinds) > 0 {
		return kinds
	}
	if kind := KindNamed(book.File); kind != "" {
		return []Kind{kind}
	}
	const convincing = 4
	bestFit := convincing
	for _, kind := range Kinds {
		switch fit := book.Fit(Columns(kind), table.Options{}); {
		case fit > bestFit:
			kinds, bestFit = []Kind{kind}, fit
		case fit == bestFit:
			kinds = append(kinds, kind)
		}
	}
	if len(kinds) > 1 {
		return nil
	}
	return kinds
}

// SheetFor points the options at the one sheet named for the kind, unless they
// name a sheet already.
func SheetFor(book *table.Book, kind Kind, options table.Options) table.Options {
	var named []string
	for _, sheet := range book.Sheets {
		if !sheet.Hidden && KindNamed(sheet.Name) == kind {
			named = append(named, sheet.Name)
		}
	}
	if options.Sheet == "" && len(named) == 1 {
		options.Sheet = named[0]
	}
	return options
}
