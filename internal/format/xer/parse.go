package xer

import (
	"errors"
	"fmt"
	"strings"
)

// Is reports whether text begins as an XER file does.
func Is(text string) bool {
	text = strings.TrimLeft(text, " \t\r\n\"")
	return strings.EqualFold(text[:min(len(text), 6)], "ERMHDR")
}

type parser struct {
	document *Document
	ending   byte
	line     int // the last that was read
	current  *table
	ended    bool
}

// Parse finds the tables in a file, given in blocks that end at line feeds.
// Rows and cells are split when they are first read.
func Parse(blocks ...string) (*Document, error) {
	if len(blocks) == 0 || !Is(blocks[0]) {
		return nil, errors.New("line 1: an XER file begins with ERMHDR")
	}
	p := &parser{document: &Document{}, ending: '\r'}
	if len(blocks) > 1 || strings.Contains(strings.TrimSpace(blocks[0]), "\n") {
		p.ending = '\n'
	}
	for _, block := range blocks {
		if err := p.readBlock(block); err != nil {
			return nil, fmt.Errorf("line %d: %w", p.line, err)
		}
	}
	if !p.ended {
		return nil, fmt.Errorf("line %d: the file is cut off: it stops before its end mark %%E; export it again", p.line)
	}
	p.document.comma = p.document.hasDecimalComma()
	return p.document, nil
}

func (p *parser) readBlock(text string) error {
	for text != "" && !p.ended {
		if rows := leadingRun(text, p.line+1, p.ending); rows.count > 0 && p.current != nil && p.current.columns != nil {
			p.current.unsplit = append(p.current.unsplit, rows)
			p.line, text = p.line+rows.count, text[len(rows.text):]
			continue
		}
		var line string
		line, text, _ = strings.Cut(text, string(p.ending))
		p.line++
		if err := p.readLine(trimEnding(line)); err != nil {
			return err
		}
	}
	return nil
}

func (p *parser) readLine(line string) error {
	mark, rest, _ := strings.Cut(line, "\t")
	switch mark = strings.ToUpper(strings.Trim(mark, " \"\x00\x1a")); {
	case mark == "" && strings.TrimSpace(rest) == "":
	case p.document.header == "":
		p.document.header = line
	case mark == "%E":
		p.ended = true
	case mark == "%T":
		p.current = p.document.table(strings.ToUpper(strings.Trim(rest, " \t\"")))
	case p.current == nil:
		return errors.New("expected %T and the name of a table")
	default:
		return p.current.take(mark, line, rest, p.line)
	}
	return nil
}
