package table

import (
	"bytes"
	"fmt"
	"slices"
	"strings"

	"github.com/xuri/excelize/v2"

	"github.com/holdpoint/holdpoint/internal/format/zipfile"
)

const notAWorkbook = "this is not a readable .xlsx workbook; save it again as .xlsx or CSV"

func (b *Book) readWorkbook(data []byte) (err error) {
	// The library indexes by numbers that it finds in the file.
	defer func() {
		if recover() != nil {
			err = b.fault(notAWorkbook)
		}
	}()
	merges, err := b.inspectArchive(data)
	if err != nil {
		return err
	}
	file, err := excelize.OpenReader(bytes.NewReader(data), excelize.Options{
		UnzipSizeLimit: MaxUnpackedBytes, UnzipXMLSizeLimit: MaxUnpackedBytes, ShortDatePattern: "yyyy-mm-dd",
	})
	if err != nil {
		return b.fault(notAWorkbook)
	}
	defer func() { _ = file.Close() }() // nothing was written
	if properties, err := file.GetWorkbookProps(); err == nil && properties.Date1904 != nil {
		b.date1904 = *properties.Date1904
	}
	var used budget
	for _, name := range file.GetSheetList() {
		shown, _ := file.GetSheetVisible(name) // the name is the file's own
		sheet := Sheet{Name: name, Hidden: !shown}
		if sheet.Lines, err = b.readSheet(file, name, &used); err != nil {
			return err
		}
		if merges && !fillMergedRows(file, sheet, &used) {
			return b.tooLarge(fmt.Sprintf("%d cells", MaxCells))
		}
		// A row may have held nothing but a value that an empty merged cell hides.
		sheet.Lines = slices.DeleteFunc(sheet.Lines, func(l Line) bool { return isEmpty(l.Cells) })
		b.Sheets = append(b.Sheets, sheet)
	}
	if len(b.Sheets) == 0 {
		return b.fault(notAWorkbook)
	}
	return nil
}

// inspectArchive refuses what unpacks too far, and reports whether any cells are
// merged: asking the library costs a second parse of each sheet.
func (b *Book) inspectArchive(data []byte) (merges bool, err error) {
	archive, err := zipfile.Open(data, MaxUnpackedBytes)
	if err != nil {
		return false, b.fault(notAWorkbook)
	}
	if !archive.Fits() {
		return false, b.tooLarge(fmt.Sprintf("%d MB unpacked", MaxUnpackedBytes>>20))
	}
	for _, part := range archive.Members {
		if strings.Contains(part.Name, "worksheets/") {
			xml, _ := archive.Read(part) // a damaged part is reported when it is parsed
			if bytes.Contains(xml, []byte("mergeCell ")) {
				return true, nil
			}
		}
	}
	return false, nil
}

// readSheet walks a sheet twice in step, since a revision needs what is shown
// ("01") and a date what is stored.
func (b *Book) readSheet(file *excelize.File, name string, used *budget) ([]Line, error) {
	damaged := &Error{File: b.File, Sheet: name, Problem: "the sheet is damaged; save the workbook again"}
	shown, err := file.Rows(name)
	if err != nil {
		return nil, damaged
	}
	stored, err := file.Rows(name)
	if err != nil {
		return nil, damaged
	}
	var lines []Line
	for number := 1; shown.Next() && stored.Next(); number++ {
		if number > excelize.TotalRows {
			return nil, damaged
		}
		line := Line{Number: number}
		if line.Cells, err = shown.Columns(); err != nil {
			return nil, damaged
		}
		if line.stored, err = stored.Columns(excelize.Options{RawCellValue: true}); err != nil {
			return nil, damaged
		}
		for _, cells := range [][]string{line.Cells, line.stored} {
			for i, cell := range cells {
				cells[i] = clean(cell)
			}
		}
		if isEmpty(line.Cells) {
			continue
		}
		if limit := used.spend(len(line.Cells)); limit != "" {
			return nil, b.tooLarge(limit)
		}
		lines = append(lines, line)
	}
	if shown.Error() != nil {
		return nil, damaged
	}
	return lines, nil
}

// fillMergedRows repeats a cell that is merged down over several rows in each of
// them, which is how a reader of the sheet understands it. It reports whether the
// cells that this adds are within the limit.
func fillMergedRows(file *excelize.File, sheet Sheet, used *budget) bool {
	merged, _ := file.GetMergeCells(sheet.Name, true) // a chart sheet has none
	for _, area := range merged {
		column, top, err := excelize.CellNameToCoordinates(area.GetStartAxis())
		if err != nil || column > MaxColumns {
			continue
		}
		_, bottom, _ := excelize.CellNameToCoordinates(area.GetEndAxis())
		first, found := slices.BinarySearchFunc(sheet.Lines, top, func(l Line, n int) int { return l.Number - n })
		for i := first + 1; found && i < len(sheet.Lines) && sheet.Lines[i].Number <= bottom; i++ {
			line := &sheet.Lines[i]
			used.cells += max(0, column-len(line.Cells))
			if used.cells > MaxCells {
				return false
			}
			line.Cells = setCell(line.Cells, column-1, sheet.Lines[first].cell(column-1))
			line.stored = setCell(line.stored, column-1, sheet.Lines[first].value(column-1))
		}
	}
	return true
}

func setCell(cells []string, i int, value string) []string {
	cells = append(cells, make([]string, max(0, i+1-len(cells)))...)
	cells[i] = value
	return cells
}
