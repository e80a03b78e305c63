package step

import (
	"bytes"
	"errors"
	"fmt"
	"math"
	"runtime"
	"strings"
	"sync"
)

// MaxBytes is the largest file that can be indexed.
const MaxBytes = math.MaxInt32

// ErrNotSTEP is returned for data that does not start as an exchange file does.
var ErrNotSTEP = errors.New("the file does not start with ISO-10303-21")

const (
	cutOff         = "the file is cut off here; export or copy it again"
	leastChunk     = 128 << 10 // a smaller piece is not worth a goroutine
	shortestRecord = len("#1=A();")
)

// Parse indexes data, and refuses a file of more than maxRecords records.
func Parse(data []byte, maxRecords int) (*File, error) {
	return parse(data, maxRecords, min(runtime.GOMAXPROCS(0), len(data)/leastChunk+1))
}

func parse(data []byte, maxRecords, chunks int) (*File, error) {
	if len(data) > MaxBytes {
		return nil, fmt.Errorf("the file is larger than %d MB", MaxBytes>>20)
	}
	f := &File{data: data, header: map[string]uint32{}}
	start, err := f.readHeader()
	if err != nil {
		return nil, err
	}
	data = rejoined(data, start)
	f.data = data
	scanners := scanChunks(data, splitAtRecords(data, start, chunks), maxRecords)
	if !agree(scanners, maxRecords) {
		scanners = scanChunks(data, []int{start, len(data)}, maxRecords)
	}
	last := scanners[len(scanners)-1]
	if last.err != nil {
		return nil, last.err
	}
	if !last.ended {
		return nil, errorAt(data, len(bytes.TrimSpace(data)), cutOff)
	}
	f.merge(scanners)
	return f, nil
}

// readHeader notes the header's records and returns where the data starts.
func (f *File) readHeader() (int, error) {
	data, at := f.data, 0
	if bytes.HasPrefix(data, []byte("\xef\xbb\xbf")) {
		at = 3
	}
	at = skipSpace(data, at)
	if word, _ := keyword(data, at); word != "ISO-10303-21" {
		return 0, ErrNotSTEP
	}
	for {
		word, after := keyword(data, at)
		end := statementEnd(data, after)
		if end == len(data) {
			return 0, errorAt(data, at, cutOff)
		}
		if word == "DATA" {
			return end + 1, nil
		}
		if data[at] == '#' {
			return 0, errorAt(data, at, "a record stands before the line DATA;")
		}
		if after = skipSpace(data, after); after < end && data[after] == '(' && strings.HasPrefix(word, "FILE_") {
			f.header[word] = uint32(after)
		}
		at = skipSpace(data, end+1)
	}
}

// splitAtRecords returns the bounds of up to n chunks. Each starts at what
// looks like a record, though that may prove to be inside a text or a comment.
func splitAtRecords(data []byte, start, n int) []int {
	bounds := []int{start}
	for i := 1; i < n; i++ {
		from := max(start+(len(data)-start)/n*i, bounds[len(bounds)-1]+1)
		for from < len(data) {
			found := bytes.Index(data[from:], []byte("\n#"))
			if found < 0 {
				return append(bounds, len(data))
			}
			if bytes.HasSuffix(bytes.TrimRight(data[from-1:from+found], " \t\r\n"), []byte(";")) {
				bounds = append(bounds, from+found+1)
				break
			}
			from += found + 2
		}
	}
	return append(bounds, len(data))
}

// scanChunks scans the chunks side by side, into parts of one array.
func scanChunks(data []byte, bounds []int, maxRecords int) []*scanner {
	rooms, total := make([]int, len(bounds)-1), 0
	for i := range rooms {
		chunk := data[bounds[i]:bounds[i+1]]
		rooms[i] = min(bytes.Count(chunk, []byte{';'}), len(chunk)/shortestRecord+1, maxRecords)
		total += rooms[i]
	}
	space := make([]record, total)
	scanners := make([]*scanner, len(rooms))
	var group sync.WaitGroup
	for i, room := range rooms {
		s := &scanner{data: data, at: bounds[i], stop: bounds[i+1], records: space[:0], room: room}
		scanners[i], space = s, space[room:]
		if i < len(rooms)-1 {
			group.Go(s.run)
		} else {
			s.run()
		}
	}
	group.Wait()
	return scanners
}

// agree reports whether the chunks together are what one scanner would have
// found: each ended just where the next began, within the limits.
func agree(scanners []*scanner, maxRecords int) bool {
	records, types := 0, 0
	for i, s := range scanners {
		records += len(s.records)
		types += len(s.types)
		if i < len(scanners)-1 && (s.err != nil || s.ended || s.at != s.stop) {
			return false
		}
	}
	return records <= maxRecords && types <= math.MaxUint16
}

func (f *File) merge(scanners []*scanner) {
	first := scanners[0]
	f.records, f.types = first.records, first.types
	kinds, highestID := first.kinds, first.highestID
	if kinds == nil {
		kinds = map[string]uint16{}
	}
	for _, s := range scanners[1:] {
		renumbered := make([]uint16, len(s.types))
		for i, name := range s.types {
			if _, known := kinds[name]; !known {
				kinds[name] = uint16(len(f.types))
				f.types = append(f.types, name)
			}
			renumbered[i] = kinds[name]
		}
		// The chunks share one array, so this moves records down within it.
		for _, r := range s.records {
			r.kind = renumbered[r.kind]
			f.records = append(f.records, r)
		}
		highestID = max(highestID, s.highestID)
	}
	f.link(highestID)
}
