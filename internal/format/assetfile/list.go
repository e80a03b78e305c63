// Package assetfile reads what an operator brings to the asset register: a list
// of equipment, a COBie workbook, the equipment of a building model, and
// readings. What it leaves out is listed with its place, and what has two
// readings is an error that names the option to settle it.
package assetfile

import (
	"bytes"
	"cmp"
	"strings"

	"github.com/holdpoint/holdpoint/internal/engine/upkeep"
	"github.com/holdpoint/holdpoint/internal/format/cobie"
	"github.com/holdpoint/holdpoint/internal/format/table"
)

const tagHeaders = "asset tag,tag number,tag no,equipment tag,asset id,asset number,asset no,assetnum,asset code," +
	"equipment id,equipment number,equipment no,unit tag,mark,asset,equipment"

func listColumns() []table.Column {
	return []table.Column{
		table.Require(table.Want("tag", "Tag", table.Code, tagHeaders+",id,code,ref,reference")),
		table.Want("name", "Name", table.Code, "asset name,equipment name,description,asset description,equipment description,type name"),
		table.Want("category", "Category", table.Code, "asset type,equipment type,type,class,classification"),
		table.Want("manufacturer", "Manufacturer", table.Code, "make,maker,mfr,mfg,brand"),
		table.Want("model", "Model", table.Code, "model number,model no"),
		table.Want("serial", "Serial number", table.Code, "serial no,serialnum,s/n"),
		table.Want("system", "System", table.Code, "system name"),
		table.Want("floor", "Floor", table.Code, "level,storey,story,floor name"),
		table.Want("space", "Space", table.Code, "room,room number,room no,location,area"),
		table.Want("installed", "Installed", table.Date, "installation date,install date,date installed,installed on,in service date,commissioned"),
		table.Want("serviced_by", "Serviced by", table.Code, "service provider,service contractor,maintained by,contractor"),
		table.Want("guid", "GUID", table.Code, "global id,ifc guid"),
		table.Want("barcode", "Bar code", table.Code, "qr code"),
		table.Want("parent", "Part of", table.Code, "parent asset,parent tag,parent id"),
		table.Want("guarantor", "Guarantor", table.Code, "warranty guarantor,warranty provider,warranty by"),
		table.Want("warranty_start", "Warranty start", table.Date, "warranty start date,warranty from,warranty begins"),
		table.Want("warranty_end", "Warranty end", table.Date, "warranty end date,warranty expiry,warranty expiry date,warranty expires,"+
			"warranty expiration,warranty expiration date,warranty until,warranty to"),
		table.Want("warranty_months", "Warranty months", table.Code, "warranty in months"),
		table.Want("warranty_years", "Warranty years", table.Code, "warranty in years"),
		table.Want("warranty_term", "Warranty term", table.Code, "warranty period,warranty duration,warranty length,warranty"),
	}
}

// Read returns the equipment in a COBie workbook, or in a list with a row for each item.
func Read(name string, data []byte, options table.Options) (*cobie.Register, error) {
	if bytes.Contains(data[:min(len(data), 20)], []byte("ISO-10303-21")) {
		return nil, &table.Error{
			File:    name,
			Problem: "this is an IFC model; add it on the Models page, then import its equipment",
		}
	}
	book, err := table.Open(name, data, options)
	if err != nil {
		return nil, err
	}
	if cobie.Is(book) && options.Sheet == "" {
		return cobie.Read(book, options)
	}
	t, err := book.Table(listColumns(), options)
	if err != nil {
		return nil, err
	}
	return readList(t), nil
}

func readList(t *table.Table) *cobie.Register {
	others := t.Unclaimed()
	register := &cobie.Register{}
	register.Adopt(t)
	byTag := map[string]int{}
	var kept []table.Row
	for _, row := range t.Rows {
		tag := row.Text("tag")
		if tag == "" {
			register.Report(row.Errorf("tag", "left out, as it has no tag"))
			continue
		}
		if earlier, repeated := byTag[strings.ToLower(tag)]; repeated {
			register.Report(row.Errorf("tag", "left out, as %s is on line %d too", tag, kept[earlier].Line))
			continue
		}
		e := equipmentOf(register, t, row)
		cells := row.Cells()
		for _, i := range others {
			e.Specify(t.Headers[i], table.Plain(cells[i]))
		}
		byTag[strings.ToLower(tag)] = len(kept)
		kept = append(kept, row)
		register.Entries = append(register.Entries, cobie.Entry{Equipment: e})
	}
	for i, row := range kept {
		part := &register.Entries[i]
		part.Specify("Part of", row.Text("parent"))
		if whole, listed := byTag[strings.ToLower(row.Text("parent"))]; listed && whole != i {
			register.Entries[whole].AddComponent(strings.TrimSpace(part.Tag+" "+part.Name), part.Model)
		}
	}
	return register
}

func equipmentOf(register *cobie.Register, t *table.Table, row table.Row) upkeep.Equipment {
	e := upkeep.Equipment{Nameplate: upkeep.Nameplate{
		Tag:          row.Text("tag"),
		Name:         row.Text("name"),
		Category:     row.Text("category"),
		Manufacturer: row.Text("manufacturer"),
		Model:        row.Text("model"),
		Serial:       row.Text("serial"),
		System:       row.Text("system"),
		Floor:        row.Text("floor"),
		Space:        row.Text("space"),
		Installed:    register.Day(row, "installed"),
		ServicedBy:   row.Text("serviced_by"),
		GUID:         row.Text("guid"),
	}}
	e.AlsoTagged(row.Text("barcode"))
	if strings.Contains(e.Serial, "E+") {
		register.Report(row.Errorf("serial", "%q is left out: a spreadsheet has rounded the serial number; format the column as text", e.Serial))
		e.Serial = ""
	}

	warranty := upkeep.Warranty{
		Guarantor: row.Text("guarantor"), Start: register.Day(row, "warranty_start"), End: register.Day(row, "warranty_end"),
	}
	for _, term := range [][2]string{{"warranty_months", "month"}, {"warranty_years", "year"}, {"warranty_term", ""}} {
		length, err := upkeep.ParseInterval(row.Text(term[0]), cmp.Or(term[1], t.Unit(term[0])))
		if err != nil {
			register.Report(row.Errorf(term[0], "%v", err))
		}
		warranty = warranty.Lasting(length)
	}
	if warranty.End != "" && warranty.End < warranty.Start {
		register.Report(row.Errorf("warranty_end", "the warranty is left out, as it ends on %s, before it starts on %s", warranty.End, warranty.Start))
	} else if warranty != (upkeep.Warranty{}) {
		e.Warranties = []upkeep.Warranty{warranty}
	}
	return e
}

// List lays equipment out as a sheet that Read takes back. Of several warranties
// it gives the one that ends first.
func List(equipment []upkeep.Equipment) table.Export {
	export := table.Export{Name: "Assets", Headers: []string{
		"Tag", "Name", "Category", "Manufacturer", "Model", "Serial number", "System", "Floor", "Space",
		"Installed", "Serviced by", "Guarantor", "Warranty start", "Warranty end", "GUID",
	}}
	for _, e := range equipment {
		var first upkeep.Warranty
		for _, warranty := range e.Warranties {
			if first.End == "" || warranty.End != "" && warranty.End < first.End {
				first = warranty
			}
		}
		export.Rows = append(export.Rows, []any{
			e.Tag, e.Name, e.Category, e.Manufacturer, e.Model, e.Serial, e.System, e.Floor, e.Space,
			e.Installed.Time(), e.ServicedBy, first.Guarantor, first.Start.Time(), first.End.Time(), e.GUID,
		})
	}
	return export
}
