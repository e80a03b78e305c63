package dxf

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"math"
	"strconv"
	"strings"

	"github.com/holdpoint/holdpoint/internal/format/text"
)

const (
	binarySignature = "AutoCAD Binary DXF\r\n\x1a\x00"
	commentCode     = 999
)

// A place is a line of a text file, or minus the offset in a binary one.
type place int

func (p place) String() string {
	if p < 0 {
		return fmt.Sprintf("byte %d", -p)
	}
	return fmt.Sprintf("line %d", p)
}

// A fieldReader splits a file into entities.
type fieldReader struct {
	rest      string
	size      int
	line      int
	codeBytes int   // 0 in a text file
	ahead     field // the start of the next entity
	err       error
}

func newFieldReader(data []byte) (*fieldReader, error) {
	r := &fieldReader{rest: string(bytes.TrimPrefix(data, []byte("\xef\xbb\xbf"))), size: len(data)}
	if rest, isBinary := strings.CutPrefix(r.rest, binarySignature); isBinary {
		r.rest, r.codeBytes = rest, 1
		if strings.HasPrefix(rest, "\x00\x00") {
			r.codeBytes = 2
		}
	} else {
		if strings.HasPrefix(r.rest, "\xff\xfe") || strings.HasPrefix(r.rest, "\xfe\xff") {
			r.rest = text.Decode(data).Text
		}
		if !strings.Contains(r.rest, "\n") {
			r.rest = strings.ReplaceAll(r.rest, "\r", "\n")
		}
	}
	r.ahead = r.next()
	if r.err != nil || r.ahead.code != 0 || !strings.EqualFold(r.ahead.value, "SECTION") {
		return nil, notDXF(data)
	}
	return r, nil
}

func notDXF(data []byte) error {
	switch head := string(bytes.TrimSpace(data[:min(len(data), 200)])); {
	case head == "":
		return errors.New("the file is empty")
	case strings.HasPrefix(head, "AC1"):
		return errors.New("this is a DWG file, a closed format; in AutoCAD use Save As and choose DXF")
	case strings.HasPrefix(head, "\xd0\xcf\x11\xe0"):
		return errors.New("this seems to be a Revit file, a closed format; in Revit use File, Export, CAD Formats, DXF")
	case strings.Contains(head, "ISO-10303-21"):
		return errors.New("this is not a DXF drawing: it seems to be an IFC model")
	case strings.HasPrefix(head, "%PDF"):
		return errors.New("this is not a DXF drawing: it seems to be a PDF")
	case strings.HasPrefix(head, "PK"):
		return errors.New("this is not a DXF drawing: it seems to be a zip; unpack it first")
	default:
		return errors.New("line 1: this is not a DXF drawing, which starts with 0 and SECTION")
	}
}

func (r *fieldReader) place() place {
	if r.codeBytes > 0 {
		return place(len(r.rest) - r.size)
	}
	return place(r.line)
}

func (r *fieldReader) nextEntity() (entity, error) {
	e := entity{kind: strings.ToUpper(r.ahead.value), place: r.place()}
	if e.kind == "EOF" || r.err != nil {
		return e, r.err
	}
	for r.ahead = r.next(); r.ahead.code != 0 && r.err == nil; r.ahead = r.next() {
		// Binary chunks and other programs' own data are never drawn.
		if code := r.ahead.code; code != 310 && code < 1000 {
			e.fields = append(e.fields, r.ahead)
		}
	}
	if e.kind == "ENDSEC" {
		return e, nil // a file may stop here without its EOF
	}
	return e, r.err
}

func (r *fieldReader) next() field {
	for {
		read := r.nextText
		if r.codeBytes > 0 {
			read = r.nextBinary
		}
		if f := read(); r.err != nil {
			return field{}
		} else if f.code != commentCode {
			return f
		}
	}
}

func (r *fieldReader) cutOff() {
	r.err = fmt.Errorf("%v: the drawing is cut off here; export or copy it again", r.place())
}

func (r *fieldReader) nextLine() string {
	if r.rest == "" {
		r.cutOff()
		return ""
	}
	var line string
	line, r.rest, _ = strings.Cut(r.rest, "\n")
	r.line++
	return line
}

func (r *fieldReader) nextText() field {
	line := strings.TrimSpace(r.nextLine())
	for line == "" && r.err == nil {
		line = strings.TrimSpace(r.nextLine())
	}
	code, err := strconv.Atoi(line)
	if err != nil && r.err == nil {
		r.err = fmt.Errorf("%v: %.30q stands where a group code should be; the drawing is damaged", r.place(), line)
	}
	if r.err != nil {
		return field{}
	}
	// Only in text do spaces mean something: a long one is split anywhere.
	if code == 1 || code == 3 {
		return field{code, strings.TrimRight(r.nextLine(), "\r")}
	}
	return field{code, strings.TrimSpace(r.nextLine())}
}

// take returns the next n bytes, padded with zeros to a whole number.
func (r *fieldReader) take(n int) uint64 {
	if n > len(r.rest) {
		r.cutOff()
		return 0
	}
	var room [8]byte
	copy(room[:], r.rest[:n])
	r.rest = r.rest[n:]
	return binary.LittleEndian.Uint64(room[:])
}

// nextBinary reads a field of a binary file, in which the code sets the type.
func (r *fieldReader) nextBinary() field {
	code := int(r.take(r.codeBytes))
	if r.codeBytes == 1 && code == 255 {
		code = int(r.take(2))
	}
	within := func(bounds ...int) bool {
		for i := 0; i < len(bounds); i += 2 {
			if code >= bounds[i] && code <= bounds[i+1] {
				return true
			}
		}
		return false
	}
	var number float64
	switch {
	case within(10, 59, 110, 149, 210, 239, 460, 469, 1010, 1059):
		number = math.Float64frombits(r.take(8))
	case within(60, 79, 170, 179, 270, 289, 370, 389, 400, 409, 1060, 1070):
		number = float64(int16(r.take(2)))
	case within(90, 99, 420, 429, 440, 459, 1071, 1071):
		number = float64(int32(r.take(4)))
	case within(160, 169):
		number = float64(int64(r.take(8)))
	case within(290, 299):
		number = float64(r.take(1))
	case within(310, 319, 1004, 1004):
		r.take(int(r.take(1)))
	default:
		value, rest, ended := strings.Cut(r.rest, "\x00")
		r.rest = rest
		if !ended {
			r.cutOff()
		}
		return field{code, value}
	}
	return field{code, strconv.FormatFloat(number, 'g', -1, 64)}
}
