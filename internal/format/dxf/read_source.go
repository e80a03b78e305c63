package dxf

import (
	"math"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/holdpoint/holdpoint/internal/engine/geom"
	"github.com/holdpoint/holdpoint/internal/format/text"
)

// A field is a group code and its value. A DXF file is nothing but these.
type field struct {
	code  int
	value string
}

// An entity is the fields from one code 0 to the next.
type entity struct {
	kind     string
	place    place
	fields   []field
	vertices []entity // of a POLYLINE
}

func (e entity) text(code int) string {
	for _, f := range e.fields {
		if f.code == code {
			return f.value
		}
	}
	return ""
}

func (e entity) number(code int, otherwise float64) float64 { return toNumber(e.text(code), otherwise) }

func (e entity) flag(code, bit int) bool { return int(e.number(code, 0))&bit != 0 }

// point reads the coordinates at a code and at the codes 10 and 20 above it.
func (e entity) point(code int) geom.Vec {
	return geom.Vec{X: e.number(code, 0), Y: e.number(code+10, 0), Z: e.number(code+20, 0)}
}

// split returns a run of fields for each use of a code, up to the next use.
func (e entity) split(code int) []entity {
	var runs []entity
	end := len(e.fields)
	for i := end - 1; i >= 0; i-- {
		if e.fields[i].code == code {
			runs = append(runs, entity{fields: e.fields[i:end]})
			end = i
		}
	}
	slices.Reverse(runs)
	return runs
}

// until returns the fields before the first use of a code.
func (e entity) until(code int) entity {
	for i, f := range e.fields {
		if f.code == code {
			return entity{fields: e.fields[:i]}
		}
	}
	return e
}

func (e entity) points(code int) []geom.Vec {
	var points []geom.Vec
	for _, run := range e.split(code) {
		points = append(points, run.point(code))
	}
	return points
}

func (e entity) numbers(code int) []float64 {
	var numbers []float64
	for _, f := range e.fields {
		if f.code == code {
			numbers = append(numbers, toNumber(f.value, 0))
		}
	}
	return numbers
}

func toNumber(value string, otherwise float64) float64 {
	if value == "" {
		return otherwise
	}
	number, err := strconv.ParseFloat(strings.Replace(value, ",", ".", 1), 64)
	if err != nil || math.IsNaN(number) || math.IsInf(number, 0) {
		return otherwise
	}
	return number
}

// A source is the parts of a file that matter to its picture. Names are keyed
// in upper case, as AutoCAD compares them.
type source struct {
	header   map[string]string
	layers   map[string]layerStyle
	dashed   map[string]bool // by line type
	blocks   map[string]*block
	entities []entity
}

type layerStyle struct {
	name, lineType string
	hidden, frozen bool
}

type block struct {
	base     geom.Vec
	external bool
	entities []entity
}

func parseSource(data []byte) (*source, error) {
	fields, err := newFieldReader(data)
	if err != nil {
		return nil, err
	}
	s := &source{
		header: map[string]string{},
		layers: map[string]layerStyle{},
		dashed: map[string]bool{},
		blocks: map[string]*block{},
	}
	section, list, complete := "", &s.entities, false
	for {
		e, err := fields.nextEntity()
		if e.kind == "EOF" || err != nil && complete && section == "" {
			return s, nil
		}
		if err != nil {
			return nil, err
		}
		switch {
		case e.kind == "SECTION":
			section, list = strings.ToUpper(e.text(2)), &s.entities
			if section == "HEADER" {
				s.readHeader(e)
			}
		case e.kind == "ENDSEC":
			section, complete = "", complete || section == "ENTITIES"
		case section == "TABLES":
			s.readTableEntry(e)
		case section == "BLOCKS" && e.kind == "BLOCK":
			b := &block{base: e.point(10), external: e.flag(70, 4)}
			s.blocks[strings.ToUpper(s.decode(e.text(2)))], list = b, &b.entities
		case section == "ENTITIES", section == "BLOCKS" && list != &s.entities:
			*list = appendEntity(*list, e)
		}
	}
}

func appendEntity(list []entity, e entity) []entity {
	switch {
	case e.kind == "VERTEX" && len(list) > 0:
		last := &list[len(list)-1]
		last.vertices = append(last.vertices, e)
	case e.kind != "SEQEND" && e.kind != "ENDBLK":
		list = append(list, e)
	}
	return list
}

func (s *source) readHeader(e entity) {
	for _, variable := range e.split(9) {
		if len(variable.fields) > 1 {
			s.header[strings.ToUpper(variable.fields[0].value)] = variable.fields[1].value
		}
	}
}

func (s *source) readTableEntry(e entity) {
	name := s.decode(e.text(2))
	switch e.kind {
	case "LAYER":
		frozen := e.flag(70, 1)
		s.layers[strings.ToUpper(name)] = layerStyle{
			name:     name,
			lineType: e.text(6),
			hidden:   frozen || e.number(62, 0) < 0,
			frozen:   frozen,
		}
	case "LTYPE":
		s.dashed[strings.ToUpper(e.text(2))] = e.number(73, 0) > 0
	}
}

// decode returns a text in UTF-8, which files have used since 2007. Older ones
// use the code page that their header names.
func (s *source) decode(raw string) string {
	if !utf8.ValidString(raw) {
		raw = inCodePage([]byte(raw), strings.TrimPrefix(strings.ToUpper(s.header["$DWGCODEPAGE"]), "ANSI_"))
	}
	return unescape(raw)
}

func inCodePage(raw []byte, page string) string {
	name := "windows-" + page
	switch page {
	case "932":
		name = "shift_jis"
	case "936":
		name = "gbk"
	case "949":
		name = "euc-kr"
	case "950":
		name = "big5"
	case "DOS866":
		name = "ibm866"
	}
	decoded, err := text.DecodeAs(raw, name)
	if err != nil {
		decoded, _ = text.DecodeAs(raw, "windows-1252") // a known name cannot fail
	}
	return decoded.Text
}
