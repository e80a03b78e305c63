package table

import (
	"encoding/csv"
	"fmt"
	"io"
	"strings"
	"time"
	"unicode/utf8"

	"github.com/shopspring/decimal"
	"github.com/xuri/excelize/v2"
)

// XLSXType is the media type of a workbook.
const XLSXType = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"

// An Export is one sheet to write. A cell is a string, an int, a float64, a
// bool, a decimal.Decimal, a time.Time (zero for none) or nil. A string is
// always text, even one that starts with "=".
type Export struct {
	Name    string
	Headers []string
	Rows    [][]any
}

// WriteCSV writes UTF-8 with the byte-order mark that Excel needs. Text that a
// spreadsheet would run as a formula gets a leading apostrophe, which [Read]
// takes off again.
func WriteCSV(w io.Writer, export Export) error {
	if _, err := io.WriteString(w, "\uFEFF"); err != nil {
		return err
	}
	out := csv.NewWriter(w)
	out.UseCRLF = true
	records := make([][]string, 0, len(export.Rows)+1)
	for _, row := range append([][]any{export.headerRow()}, export.Rows...) {
		record := make([]string, len(row))
		for i, cell := range row {
			record[i] = spell(cell)
			if _, isText := cell.(string); isText && startsFormula(record[i]) {
				record[i] = "'" + record[i]
			}
		}
		records = append(records, record)
	}
	return out.WriteAll(records)
}

func (e Export) headerRow() []any {
	row := make([]any, len(e.Headers))
	for i, header := range e.Headers {
		row[i] = header
	}
	return row
}

func startsFormula(s string) bool {
	return strings.IndexAny(strings.TrimLeft(s, " \t\r\n"), "=+-@") == 0
}

func spell(cell any) string {
	switch value := cell.(type) {
	case nil:
		return ""
	case bool:
		if value {
			return "Yes"
		}
		return "No"
	case float64:
		return decimal.NewFromFloat(value).String()
	case time.Time:
		if value.IsZero() {
			return ""
		}
		return strings.TrimSuffix(value.Format("2006-01-02 15:04"), " 00:00")
	}
	return fmt.Sprint(cell)
}

// WriteXLSX writes a workbook with one sheet for each export: a bold, frozen
// header, fitted columns, real dates and numbers, and no formulas.
func WriteXLSX(w io.Writer, exports ...Export) error {
	file := excelize.NewFile()
	defer func() { _ = file.Close() }() // only removes scratch files
	styles, err := addStyles(file)
	if err != nil {
		return err
	}
	taken := map[string]bool{}
	for i, export := range exports {
		name := sheetName(export.Name, i, taken)
		if i == 0 {
			err = file.SetSheetName(file.GetSheetName(0), name)
		} else {
			_, err = file.NewSheet(name)
		}
		if err == nil {
			err = writeSheet(file, name, export, styles)
		}
		if err != nil {
			return fmt.Errorf("writing sheet %q: %w", name, err)
		}
	}
	return file.Write(w)
}

type styleSet struct{ header, text, number, cents, day, moment int }

func addStyles(file *excelize.File) (styleSet, error) {
	const textFormat, centsFormat = 49, 4 // built into every spreadsheet
	top := &excelize.Alignment{Vertical: "top"}
	var styles styleSet
	for _, entry := range []struct {
		id    *int
		style excelize.Style
	}{
		{&styles.header, excelize.Style{
			Font: &excelize.Font{Bold: true},
			Fill: excelize.Fill{Type: "pattern", Pattern: 1, Color: []string{"E8EBEF"}},
		}},
		{&styles.text, excelize.Style{NumFmt: textFormat, Alignment: &excelize.Alignment{Vertical: "top", WrapText: true}}},
		{&styles.number, excelize.Style{Alignment: top}},
		{&styles.cents, excelize.Style{NumFmt: centsFormat, Alignment: top}},
		{&styles.day, excelize.Style{CustomNumFmt: new("yyyy-mm-dd"), Alignment: top}},
		{&styles.moment, excelize.Style{CustomNumFmt: new("yyyy-mm-dd hh:mm"), Alignment: top}},
	} {
		var err error
		if *entry.id, err = file.NewStyle(&entry.style); err != nil {
			return styles, err
		}
	}
	return styles, nil
}

func (s styleSet) cell(value any) excelize.Cell {
	switch typed := value.(type) {
	case int, int64, float64:
		return excelize.Cell{StyleID: s.number, Value: typed}
	case decimal.Decimal:
		if typed.Exponent() == -2 {
			return excelize.Cell{StyleID: s.cents, Value: typed.InexactFloat64()}
		}
		return excelize.Cell{StyleID: s.number, Value: typed.InexactFloat64()}
	case time.Time:
		if typed.IsZero() {
			return excelize.Cell{}
		}
		// A spreadsheet has no zones: it gets the time on the project's clock.
		wall := time.Date(typed.Year(), typed.Month(), typed.Day(), typed.Hour(), typed.Minute(), typed.Second(), 0, time.UTC)
		if wall.Hour() == 0 && wall.Minute() == 0 {
			return excelize.Cell{StyleID: s.day, Value: wall}
		}
		return excelize.Cell{StyleID: s.moment, Value: wall}
	}
	return excelize.Cell{StyleID: s.text, Value: spell(value)}
}

func writeSheet(file *excelize.File, name string, export Export, styles styleSet) error {
	stream, err := file.NewStreamWriter(name)
	if err != nil {
		return err
	}
	for column := range export.Headers {
		if err := stream.SetColWidth(column+1, column+1, export.width(column)); err != nil {
			return err
		}
	}
	if err := stream.SetPanes(&excelize.Panes{
		Freeze:      true,
		YSplit:      1,
		TopLeftCell: "A2",
		ActivePane:  "bottomLeft",
	}); err != nil {
		return err
	}
	for number, row := range append([][]any{export.headerRow()}, export.Rows...) {
		cells := make([]any, len(row))
		for i, value := range row {
			cell := styles.cell(value)
			if number == 0 {
				cell.StyleID = styles.header
			}
			cells[i] = cell
		}
		if err := stream.SetRow(fmt.Sprintf("A%d", number+1), cells); err != nil {
			return err
		}
	}
	return stream.Flush()
}

func (e Export) width(column int) float64 {
	widest := utf8.RuneCountInString(e.Headers[column])
	for _, row := range e.Rows[:min(len(e.Rows), 200)] {
		if column < len(row) {
			widest = max(widest, utf8.RuneCountInString(spell(row[column])))
		}
	}
	return float64(min(widest+3, 60))
}

// sheetName makes a name that Excel accepts and that no other sheet has.
func sheetName(wanted string, position int, taken map[string]bool) string {
	name := []rune(strings.Join(strings.FieldsFunc(wanted, func(r rune) bool { return strings.ContainsRune(`:\/?*[]' `, r) }), " "))
	chosen := string(name[:min(len(name), 31)])
	if chosen == "" || taken[strings.ToLower(chosen)] {
		chosen = strings.TrimSpace(fmt.Sprintf("%s %d", string(name[:min(len(name), 26)]), position+1))
	}
	taken[strings.ToLower(chosen)] = true
	return chosen
}
