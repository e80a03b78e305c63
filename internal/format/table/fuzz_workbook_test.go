package table

import (
	"archive/zip"
	"bytes"
	"errors"
	"io"
	"testing"
)

// workbookOf puts the given XML in the place of a blank workbook's sheet.
func workbookOf(t *testing.T, blank []byte, sheet string) []byte {
	t.Helper()
	parts, err := zip.NewReader(bytes.NewReader(blank), int64(len(blank)))
	if err != nil {
		t.Fatal(err)
	}
	const name = "xl/worksheets/sheet1.xml"
	var workbook bytes.Buffer
	out := zip.NewWriter(&workbook)
	entry, err := out.CreateHeader(&zip.FileHeader{Name: name})
	if err == nil {
		_, err = io.WriteString(entry, `<worksheet xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main">`+sheet+"</worksheet>")
	}
	for _, part := range parts.File {
		if part.Name != name {
			err = errors.Join(err, out.Copy(part))
		}
	}
	if err := errors.Join(err, out.Close()); err != nil {
		t.Fatal(err)
	}
	return workbook.Bytes()
}

func blankWorkbook(tb testing.TB) []byte {
	tb.Helper()
	var blank bytes.Buffer
	if err := WriteXLSX(&blank, Export{Name: "Log", Headers: []string{"Item"}}); err != nil {
		tb.Fatal(err)
	}
	return blank.Bytes()
}

// The fuzzer changes a sheet's XML, which it could never reach through a zip's checksums.
func FuzzWorkbook(f *testing.F) {
	blank := blankWorkbook(f)
	f.Add(`<sheetData><row r="1"><c t="str"><v>Item</v></c><c t="str"><v>Qty</v></c><c t="str"><v>Due</v></c></row>` +
		`<row r="2"><c r="A2" t="inlineStr"><is><t>Duct</t></is></c><c><v>1.5</v></c><c s="1"><v>46450</v></c></row>` +
		`<row r="3"><c r="B3"><v>2e3</v></c></row></sheetData><mergeCells><mergeCell ref="A2:A3"/></mergeCells>`)
	f.Add(`<sheetData><row r="1"><c t="str"><v>Item</v></c><c t="str"><v>Qty</v></c></row><row r="2"><c r="A2" t="str"><v>Duct</v></c></row>` +
		`<row r="3"><c r="B3"><v>2</v></c></row></sheetData><mergeCells><mergeCell ref="B2:B3"/></mergeCells>`)
	f.Fuzz(func(t *testing.T, sheet string) {
		if _, err := summarise(workbookOf(t, blank, sheet), Options{}); err != nil && !errors.As(err, new(*Error)) {
			t.Errorf("%v is not a table error", err)
		}
	})
}
