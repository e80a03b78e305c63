package cobie

import (
	"cmp"
	"slices"
	"strings"

	"github.com/holdpoint/holdpoint/internal/engine/upkeep"
	"github.com/holdpoint/holdpoint/internal/format/table"
)

// A product is a row of the Type sheet: what all its components share.
type product struct {
	upkeep.Equipment
	terms []upkeep.Interval // of each warranty
}

func (r *reader) readContacts() error {
	rows, err := r.rows("Contact", codes("Email", "Company")...)
	for _, row := range rows {
		r.companies[keyOf(row.Text("Email"))] = value(row, "Company")
	}
	return err
}

// company names a contact by its firm, if the Contact sheet has it.
func (r *reader) company(email string) string { return cmp.Or(r.companies[keyOf(email)], email) }

func (r *reader) readSpaces() error {
	rows, err := r.rows("Space", codes("Name", "FloorName", "Description")...)
	for _, row := range rows {
		r.spaces[keyOf(row.Text("Name"))] = row
	}
	return err
}

var typeSpecification = []string{"ModelReference", "Size", "Material", "Finish", "Features", "CodePerformance", "WarrantyDescription"}

func (r *reader) readTypes() error {
	rows, err := r.rows("Type", append(codes(
		"Name", "Category", "Manufacturer", "ModelNumber", "ExpectedLife", "DurationUnit", "WarrantyDurationUnit",
		"WarrantyGuarantorParts", "WarrantyDurationParts", "WarrantyGuarantorLabor", "WarrantyDurationLabor",
	), codes(typeSpecification...)...)...)
	for _, row := range rows {
		name := row.Text("Name")
		if _, repeated := r.types[keyOf(name)]; repeated || name == "" {
			r.Report(row.Errorf("Name", "left out, as the name %q is empty or on an earlier row", name))
			continue
		}
		r.types[keyOf(name)] = r.productOf(row)
	}
	return err
}

func (r *reader) productOf(row table.Row) product {
	var p product
	p.Category, p.Model = value(row, "Category"), value(row, "ModelNumber")
	p.Manufacturer = r.company(value(row, "Manufacturer"))
	for _, column := range typeSpecification {
		p.Specify(column, value(row, column))
	}
	if life, err := upkeep.ParseInterval(row.Text("ExpectedLife"), row.Text("DurationUnit")); err == nil && life.Count > 0 {
		p.Specify("ExpectedLife", life.String())
	}
	for _, cover := range [][2]string{{"Parts", "parts"}, {"Labor", "labour"}} {
		column := "WarrantyDuration" + cover[0]
		term, err := upkeep.ParseInterval(value(row, column), value(row, "WarrantyDurationUnit"))
		if err != nil {
			r.Report(row.Errorf(column, "%v", err))
		}
		if term.Count > 0 {
			guarantor := r.company(value(row, "WarrantyGuarantor"+cover[0]))
			p.Warranties = append(p.Warranties, upkeep.Warranty{Covers: cover[1], Guarantor: guarantor})
			p.terms = append(p.terms, term)
		}
	}
	return p
}

func (r *reader) readComponents() error {
	rows, err := r.rows("Component", append(
		codes("Name", "TypeName", "SerialNumber", "TagNumber", "BarCode", "AssetIdentifier", "Description"),
		table.Column{Key: "Space", Aliases: []string{"SpaceNames", "SpaceName"}, Kind: table.Code},
		table.Column{Key: "ExtIdentifier", Aliases: []string{"ExternalIdentifier"}, Kind: table.Code},
		table.Column{Key: "InstallationDate", Kind: table.Date},
		table.Column{Key: "WarrantyStartDate", Kind: table.Date},
	)...)
	for _, row := range rows {
		name := row.Text("Name")
		if _, repeated := r.byName[keyOf(name)]; repeated || name == "" {
			r.Report(row.Errorf("Name", "left out, as the name %q is empty or on an earlier row", name))
			continue
		}
		typeKey := keyOf(row.Text("TypeName"))
		r.byName[keyOf(name)] = len(r.Entries)
		r.ofType[typeKey] = append(r.ofType[typeKey], len(r.Entries))
		r.Entries = append(r.Entries, Entry{Equipment: r.equipmentOf(row)})
	}
	return err
}

func (r *reader) equipmentOf(row table.Row) upkeep.Equipment {
	kind, known := r.types[keyOf(row.Text("TypeName"))]
	if !known && row.Has("TypeName") {
		r.Report(row.Errorf("TypeName", "the Type sheet has no %q, so the component has no maker or warranty", row.Text("TypeName")))
	}
	e := upkeep.Equipment{Nameplate: kind.Nameplate, Specification: slices.Clone(kind.Specification)}
	e.Tag, e.Serial = row.Text("Name"), value(row, "SerialNumber")
	e.Name = cmp.Or(value(row, "TypeName"), value(row, "Description"))
	if description := value(row, "Description"); description != e.Name && description != e.Tag {
		e.Specify("Description", description)
	}
	e.Installed = r.Day(row, "InstallationDate")
	e.AlsoTagged(value(row, "TagNumber"), value(row, "BarCode"), value(row, "AssetIdentifier"))
	const globalIDLength = 22
	if id := row.Text("ExtIdentifier"); len(id) == globalIDLength {
		e.GUID = id
	}
	start := r.Day(row, "WarrantyStartDate")
	for i, warranty := range kind.Warranties {
		warranty.Start = start
		e.Warranties = append(e.Warranties, warranty.Lasting(kind.terms[i]))
	}
	e.Floor, e.Space = r.placeOf(row)
	return e
}

// placeOf follows the Space cell, which names two spaces for a door.
func (r *reader) placeOf(row table.Row) (floor, spaces string) {
	var labels []string
	for _, name := range namesIn(row, "Space", r.spaces) {
		space, known := r.spaces[keyOf(name)]
		if known {
			floor = cmp.Or(floor, space.Text("FloorName"))
			if description := value(space, "Description"); description != name {
				name = strings.TrimSpace(name + " " + description)
			}
		} else if len(r.spaces) > 0 {
			r.Report(row.Errorf("Space", "the Space sheet has no %q, so its floor is not known", name))
		}
		labels = append(labels, name)
	}
	return floor, strings.Join(labels, ", ")
}

// namesIn reads a cell that lists names, unless the whole of it is one known
// name with a comma in it.
func namesIn[T any](row table.Row, column string, known map[string]T) []string {
	if _, whole := known[keyOf(row.Text(column))]; whole {
		return []string{row.Text(column)}
	}
	return row.List(column)
}
