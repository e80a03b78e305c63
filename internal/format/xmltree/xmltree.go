// Package xmltree holds a data file in XML as a tree that can be edited and
// written back with its unknown elements, attributes and comments intact.
// Elements are found by local name. It expands no entities of the file's own.
package xmltree

import (
	"encoding/xml"
	"errors"
	"fmt"
	"io"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"
)

const maxDepth = 100

// comment is the name of the nodes that hold comments.
const comment = "#comment"

// A Node is an element, which holds either text or other elements. The
// methods that read take a nil Node as an empty one.
type Node struct {
	Name     string
	Text     string
	Children []*Node
	Attrs    []xml.Attr

	prefix string
	line   int
}

// Parse reads decoded text, whatever encoding its declaration names.
func Parse(text string) (*Node, error) {
	decoder := xml.NewDecoder(strings.NewReader(withoutForbidden(text)))
	decoder.CharsetReader = func(_ string, input io.Reader) (io.Reader, error) { return input, nil }
	top := &Node{}
	open := []*Node{top}
	var pending []byte
	for {
		token, err := decoder.RawToken()
		line, _ := decoder.InputPos()
		if err != nil {
			return nil, describe(err, line, open[len(open)-1])
		}
		parent := open[len(open)-1]
		switch token := token.(type) {
		case xml.StartElement:
			if len(open) > maxDepth {
				return nil, fmt.Errorf("line %d: elements are nested over %d deep", line, maxDepth)
			}
			node := &Node{Name: token.Name.Local, prefix: token.Name.Space, Attrs: token.Attr, line: line}
			parent.Children = append(parent.Children, node)
			open, pending = append(open, node), pending[:0]
		case xml.CharData:
			pending = append(pending, token...)
		case xml.Comment:
			if len(parent.Children) > 0 {
				parent.Children = append(parent.Children, &Node{Name: comment, Text: string(token)})
			}
		case xml.EndElement:
			if token.Name.Local != parent.Name {
				return nil, fmt.Errorf("line %d: </%.40s> closes <%.40s>", line, token.Name.Local, parent.Name)
			}
			if len(parent.Children) == 0 {
				parent.Text = string(pending)
			}
			if open = open[:len(open)-1]; len(open) == 1 {
				return parent, nil
			}
		}
	}
}

var characterReference = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`&#(x[0-9a-fA-F]+|[0-9]+);`) })

// withoutForbidden blanks the control characters that XML forbids. Scheduling
// programs write them into notes, bare or as references such as &#11;.
func withoutForbidden(text string) string {
	if strings.ContainsFunc(text, forbidden) {
		text = strings.Map(blankForbidden, text)
	}
	if strings.Contains(text, "&#") {
		text = characterReference().ReplaceAllStringFunc(text, blankForbiddenReference)
	}
	return text
}

func blankForbiddenReference(reference string) string {
	digits, base := strings.Trim(reference, "&#;"), 10
	if hex, isHex := strings.CutPrefix(digits, "x"); isHex {
		digits, base = hex, 16
	}
	if code, err := strconv.ParseInt(digits, base, 32); err == nil && forbidden(rune(code)) {
		return " "
	}
	return reference
}

func forbidden(r rune) bool {
	return (r < ' ' && r != '\t' && r != '\n' && r != '\r') || r == 0xFFFE || r == 0xFFFF
}

func blankForbidden(r rune) rune {
	if forbidden(r) {
		return ' '
	}
	return r
}

func describe(err error, line int, inside *Node) error {
	var syntax *xml.SyntaxError
	switch {
	case errors.Is(err, io.EOF) || (errors.As(err, &syntax) && strings.Contains(syntax.Msg, "EOF")):
		return fmt.Errorf("line %d: the file is cut off inside <%s>; export it again", line, inside.Name)
	case syntax != nil:
		return fmt.Errorf("line %d: the XML is damaged: %.100s", syntax.Line, syntax.Msg)
	default:
		return fmt.Errorf("line %d: %w", line, err)
	}
}

// Line returns the line on which the element began.
func (n *Node) Line() int { return n.line }

// Child returns the first child with the given name, or nil.
func (n *Node) Child(name string) *Node {
	if n != nil {
		for _, child := range n.Children {
			if child.Name == name {
				return child
			}
		}
	}
	return nil
}

// All returns the children with the given name.
func (n *Node) All(name string) []*Node {
	var found []*Node
	if n != nil {
		for _, child := range n.Children {
			if child.Name == name {
				found = append(found, child)
			}
		}
	}
	return found
}

// Get returns a child's text without the space around it.
func (n *Node) Get(name string) string {
	if child := n.Child(name); child != nil {
		return strings.TrimSpace(child.Text)
	}
	return ""
}

// Append adds a last child with the given text.
func (n *Node) Append(name, text string) *Node { return n.Insert(len(n.Children), name, text) }

// Insert adds a child at an index.
func (n *Node) Insert(at int, name, text string) *Node {
	child := &Node{Name: name, Text: text, prefix: n.prefix}
	n.Children = slices.Insert(n.Children, at, child)
	return child
}

// InsertInOrder adds a child where a schema's sequence of names puts it: after
// the last child that is not later in the sequence.
func (n *Node) InsertInOrder(sequence []string, name, text string) *Node {
	rank := slices.Index(sequence, name)
	at := len(n.Children)
	for i, child := range slices.Backward(n.Children) {
		if other := slices.Index(sequence, child.Name); other > rank {
			at = i
		} else if other >= 0 {
			break
		}
	}
	return n.Insert(at, name, text)
}

// Remove takes out the children with the given name.
func (n *Node) Remove(name string) {
	n.Children = slices.DeleteFunc(n.Children, func(child *Node) bool { return child.Name == name })
}

// Document returns the tree as a UTF-8 file.
func (n *Node) Document() string {
	var out strings.Builder
	out.WriteString(xml.Header)
	n.write(&out, 0)
	return out.String()
}

func (n *Node) write(out *strings.Builder, depth int) {
	indent := strings.Repeat("  ", depth)
	if n.Name == comment {
		out.WriteString(indent + "<!--" + n.Text + "-->\n")
		return
	}
	name := qualified(n.prefix, n.Name)
	out.WriteString(indent + "<" + name)
	for _, attr := range n.Attrs {
		out.WriteString(" " + qualified(attr.Name.Space, attr.Name.Local) + `="`)
		escape(out, attr.Value)
		out.WriteByte('"')
	}
	switch {
	case len(n.Children) > 0:
		out.WriteString(">\n")
		for _, child := range n.Children {
			child.write(out, depth+1)
		}
		out.WriteString(indent + "</" + name + ">\n")
	case n.Text == "":
		out.WriteString(" />\n")
	default:
		out.WriteByte('>')
		escape(out, n.Text)
		out.WriteString("</" + name + ">\n")
	}
}

func qualified(prefix, name string) string {
	if prefix == "" {
		return name
	}
	return prefix + ":" + name
}

func escape(out *strings.Builder, text string) {
	_ = xml.EscapeText(out, []byte(text)) // a strings.Builder cannot fail
}
