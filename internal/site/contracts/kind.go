package contracts

import (
	"cmp"
	"slices"
	"strings"
	"unicode"

	"github.com/holdpoint/holdpoint/internal/engine/cost"
	"github.com/holdpoint/holdpoint/internal/format/table"
)

// kindMeant reads a rate book's or a quote's word for a kind of cost.
func kindMeant(text string) (cost.Kind, bool) {
	switch strings.TrimSuffix(strings.ReplaceAll(table.Fold(text), "labor", "labour"), "s") {
	case "labour", "lab", "l", "wage":
		return cost.Labour, true
	case "loadedlabour", "burdenedlabour", "labourloaded", "labourburdened":
		return cost.LoadedLabour, true
	case "material", "mat", "matl", "m":
		return cost.Material, true
	case "equipment", "equip", "eq", "e", "plant", "rental", "fee", "other":
		return cost.Equipment, true
	case "lump", "lumpsum", "subcontract", "subcontractor", "sub", "allin", "unitprice":
		return cost.Lump, true
	default:
		return "", false
	}
}

// KindIn returns the kind in a row's column "kind", or the usual one if it gives none.
func KindIn(row table.Row, usual cost.Kind) (cost.Kind, error) {
	const kinds = "labour, loaded labour, material, equipment or lump; that decides whether burden, tax and markup are added"
	switch kind, known := kindMeant(row.Text("kind")); {
	case known:
		return kind, nil
	case row.Has("kind"):
		return "", row.Errorf("kind", "the kind %q is not %s", row.Text("kind"), kinds)
	case usual == "":
		return "", row.Errorf("kind", "no Kind column or heading says whether this is %s", kinds)
	default:
		return usual, nil
	}
}

// kindInTitle returns the one kind of cost that a title names, as "Acme labor
// rates 2026" does. It reports false if it names none, or several.
func kindInTitle(title string) (cost.Kind, bool) {
	words := wordsOf(title)
	var named []cost.Kind
	for _, word := range words {
		// Abbreviations, and words such as "other", are too common in a title to go by.
		if kind, ok := kindMeant(word); ok && len(word) >= len("plant") && word != "other" && !slices.Contains(named, kind) {
			named = append(named, kind)
		}
	}
	if len(named) != 1 {
		return "", false
	}
	if named[0] == cost.Labour && (slices.Contains(words, "loaded") || slices.Contains(words, "burdened")) {
		return cost.LoadedLabour, true
	}
	return named[0], true
}

// LabelOf returns what a row is called: its description, or else its first cell that is filled.
func LabelOf(row table.Row) string { return cmp.Or(row.Text("description"), cmp.Or(row.Cells()...)) }

// KindInHeading returns the kind that a row names for the rows under it, such as
// "2. MATERIAL PRICES". An unpriced item, such as "Material handling", names none.
func KindInHeading(row table.Row) (cost.Kind, bool) {
	text := LabelOf(row)
	filler := strings.Fields("rate rates price prices cost costs hourly direct fully loaded burdened hire section part and")
	for _, word := range wordsOf(text) {
		if _, isKind := kindMeant(word); !isKind && len(word) > 1 && !slices.Contains(filler, word) {
			return "", false
		}
	}
	return kindInTitle(text)
}

// KindOfTable returns the kind that a table's sheet or the line over its header names.
func KindOfTable(t *table.Table) (kind cost.Kind, from string) {
	for _, skipped := range slices.Backward(t.Skipped) {
		if kind, ok := kindInTitle(skipped.Text); ok && skipped.Line < t.HeaderLine {
			return kind, skipped.Text
		}
	}
	kind, _ = kindInTitle(t.Sheet)
	return kind, t.Sheet
}

func wordsOf(text string) []string {
	return strings.FieldsFunc(strings.ToLower(text), func(r rune) bool { return !unicode.IsLetter(r) })
}
