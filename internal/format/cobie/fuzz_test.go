package cobie

import (
	"errors"
	"strings"
	"testing"

	"github.com/holdpoint/holdpoint/internal/format/table"
)

// The sheets are given as text, since the workbook around them is package table's.
func FuzzRead(f *testing.F) {
	f.Add(`Contact
Email|Company
a@air.example|Air

Space
Name|FloorName|Description
101|Level 1|Plant room

Type
Name|Manufacturer|WarrantyGuarantorParts|WarrantyDurationParts|WarrantyDurationLabor|WarrantyDurationUnit
Unit|a@air.example|a@air.example|5|1.5|Year

Component
Name|TypeName|Space|InstallationDate|WarrantyStartDate|TagNumber
AHU-1|Unit|101, 102|2025-11-04T09:00:00|2026-03-01|4711
FAN-1|Unit|n/a|n/a|n/a|n/a

System
Name|ComponentNames
Supply|AHU-1,FAN-1

Attribute
Name|SheetName|RowName|Value|Unit
Airflow|Type|Unit|900|L/s

Document
Name|SheetName|RowName|Directory|File
Manual|Component|AHU-1|docs|ahu.pdf

Spare
Name|TypeName|PartNumber
Filter|Unit|F7

Assembly
Name|SheetName|ParentName|ChildNames
Fan set|Component|AHU-1|FAN-1

Job
Name|TypeName|Description|Start|Frequency|FrequencyUnit
Service|Unit|Change the filters|2026-06-01|3|month`)
	f.Fuzz(func(t *testing.T, sheets string) {
		book := &table.Book{File: "handover.xlsx"}
		for text := range strings.SplitSeq(strings.ToValidUTF8(sheets, ""), "\n\n") {
			lines := strings.Split(text, "\n")
			sheet := table.Sheet{Name: lines[0]}
			for i, line := range lines[1:] {
				if strings.Trim(line, "|") != "" { // a sheet has only rows that hold something
					sheet.Lines = append(sheet.Lines, table.Line{Number: i + 1, Cells: strings.Split(line, "|")})
				}
			}
			book.Sheets = append(book.Sheets, sheet)
		}
		register, err := Read(book, table.Options{})
		if err != nil {
			if !errors.As(err, new(*table.Error)) {
				t.Errorf("%v is not a table error", err)
			}
			return
		}
		tags := map[string]bool{}
		for _, entry := range register.Entries {
			if entry.Tag == "" || tags[entry.Tag] {
				t.Errorf("the tag %q is empty or repeated", entry.Tag)
			}
			tags[entry.Tag] = true
		}
	})
}
