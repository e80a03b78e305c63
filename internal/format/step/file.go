// Package step reads the clear-text exchange files of ISO 10303-21, on which
// IFC is built.
//
// Parse finds every record in one pass and decodes none of them. Attributes
// are read from the file's bytes when asked for, without allocation, so the
// cost of a file follows the part of it that is used. A File is safe for
// concurrent use, and no input makes a read panic.
package step

import (
	"bytes"
	"cmp"
	"fmt"
	"slices"
)

// An Error is a fault at a place in the file.
type Error struct {
	Line   int
	Reason string
}

func (e *Error) Error() string { return fmt.Sprintf("line %d: %s", e.Line, e.Reason) }

// A File is an index over the bytes given to Parse, which must not change.
type File struct {
	data    []byte
	header  map[string]uint32 // where each header record's attributes start
	types   []string
	records []record
	byID    []int32 // a position in records plus one; nil if the ids are sparse

	// Repeated counts the records whose id an earlier record already had.
	// References lead to the first.
	Repeated int
}

type record struct {
	id   uint32
	args uint32 // the offset of the opening bracket
	kind uint16 // a position in File.types
}

// Len returns the number of records.
func (f *File) Len() int { return len(f.records) }

// Header returns the attributes of a header record, such as FILE_SCHEMA, as a list.
func (f *File) Header(name string) Value { return Value{f, f.header[name]} }

// Entity returns the record with the given id, or the zero Entity.
func (f *File) Entity(id uint32) Entity {
	if int(id) < len(f.byID) {
		if at := f.byID[id]; at != 0 {
			return Entity{f, f.records[at-1]}
		}
		return Entity{}
	}
	if f.byID != nil {
		return Entity{}
	}
	at, found := slices.BinarySearchFunc(f.records, id, func(r record, id uint32) int { return cmp.Compare(r.id, id) })
	if !found {
		return Entity{}
	}
	return Entity{f, f.records[at]}
}

// Collect sorts records into lists in one pass. It asks listFor once about each
// type, and appends that type's records to the answer unless it is nil.
func (f *File) Collect(listFor func(typeName string) *[]Entity) {
	lists := make([]*[]Entity, len(f.types))
	for kind, name := range f.types {
		lists[kind] = listFor(name)
	}
	for _, r := range f.records {
		if list := lists[r.kind]; list != nil {
			*list = append(*list, Entity{f, r})
		}
	}
}

// link makes records findable by id: through a table where the ids are dense,
// as nearly every exporter writes them, and otherwise by sorting.
func (f *File) link(highestID uint32) {
	if int(highestID) > 8*len(f.records)+1<<18 {
		slices.SortStableFunc(f.records, func(a, b record) int { return cmp.Compare(a.id, b.id) })
		for i := 1; i < len(f.records); i++ {
			if f.records[i].id == f.records[i-1].id {
				f.Repeated++
			}
		}
		return
	}
	f.byID = make([]int32, highestID+1)
	for i := len(f.records) - 1; i >= 0; i-- {
		slot := &f.byID[f.records[i].id]
		if *slot != 0 {
			f.Repeated++
		}
		*slot = int32(i + 1)
	}
}

func lineAt(data []byte, offset int) int {
	before := data[:min(offset, len(data))]
	if breaks := bytes.Count(before, []byte{'\n'}); breaks > 0 {
		return breaks + 1
	}
	return bytes.Count(before, []byte{'\r'}) + 1
}

func errorAt(data []byte, offset int, format string, args ...any) *Error {
	return &Error{Line: lineAt(data, offset), Reason: fmt.Sprintf(format, args...)}
}

// An Entity is one record. The zero Entity stands for one that is not there:
// it has no type, and all its attributes are absent.
type Entity struct {
	file *File
	record
}

// Exists reports whether e is a record of the file.
func (e Entity) Exists() bool { return e.file != nil }

// ID returns the number after the record's #.
func (e Entity) ID() uint32 { return e.id }

// Type returns the record's type in upper case, such as IFCWALL.
func (e Entity) Type() string {
	if e.file == nil {
		return ""
	}
	return e.file.types[e.kind]
}

// Args returns all the attributes as a list.
func (e Entity) Args() Value { return Value{e.file, e.args} }

// Arg returns the attribute at a position, counted from 0.
func (e Entity) Arg(position int) Value { return e.Args().Item(position) }

// Errorf returns an error at the record's line. Finding the line reads the
// file up to it, so keep this for faults that end the reading.
func (e Entity) Errorf(format string, args ...any) error {
	if e.file == nil {
		return fmt.Errorf(format, args...)
	}
	return errorAt(e.file.data, int(e.args), format, args...)
}

// String names the record as the file does, such as "#12 IFCWALL".
func (e Entity) String() string { return fmt.Sprintf("#%d %s", e.id, e.Type()) }
