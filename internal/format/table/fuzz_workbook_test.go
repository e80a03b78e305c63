package table

import (
	"archive/zip"
	"bytes"
	"errors"
	"io"
	"testing"
)

// The fuzzer changes a sheet's XML, which it could never reach through a zip's checksums.
func FuzzWorkbook(f *testing.F) {
	var blank bytes.Buffer
	if err := WriteXLSX(&blank, Export{Name: "Log", Headers: []string{"Item"}}); err != nil {
		f.Fatal(err)
	}
	parts, err := zip.NewReader(bytes.NewReader(blank.Bytes()), int64(blank.Len()))
	if err != nil {
		f.Fatal(err)
	}
	f.Add(`<sheetData><row r="1"><c t="str"><v>Item</v></c><c t="str"><v>Qty</v></c><c t="str"><v>Due</v></c></row>` +
		`<row r="2"><c r="A2" t="inlineStr"><is><t>Duct</t></is></c><c><v>1.5</v></c><c s="1"><v>46450</v></c></row>` +
		`<row r="3"><c r="B3"><v>2e3</v></c></row></sheetData><mergeCells><mergeCell ref="A2:A3"/></mergeCells>`)
	f.Add(`<sheetData><row r="1"><c t="str"><v>Item</v></c><c t="str"><v>Qty</v></c></row><row r="2"><c r="A2" t="str"><v>Duct</v></c></row>` +
		`<row r="3"><c r="B3"><v>2</v></c></row></sheetData><mergeCells><mergeCell ref="B2:B3"/></mergeCells>`)
	f.Fuzz(func(t *testing.T, sheet string) {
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
		if _, err := summarise(workbook.Bytes(), Options{}); err != nil && !errors.As(err, new(*Error)) {
			t.Errorf("%v is not a table error", err)
		}
	})
}
