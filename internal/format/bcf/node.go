package bcf

import (
	"bytes"
	"encoding/xml"
	"errors"
	"fmt"
	"io"
	"math"
	"strconv"
	"strings"
	"time"

	"github.com/holdpoint/holdpoint/internal/format/text"
)

const maxDepth = 32

// A node is an XML element. The versions differ in nesting and in letter case
// more than in content, so one tree with forgiving look-ups reads them all.
// A nil node stands for an element that is not there.
type node struct {
	name       string
	attributes []xml.Attr
	content    string
	children   []*node
}

// parseXML returns the root element. It takes each element from *budget.
func parseXML(data []byte, budget *int) (*node, error) {
	decoder := xml.NewDecoder(strings.NewReader(text.Decode(data).Text))
	decoder.CharsetReader = func(_ string, decoded io.Reader) (io.Reader, error) { return decoded, nil }
	open := []*node{{}}
	var content []byte
	for {
		token, err := decoder.Token()
		switch {
		case errors.Is(err, io.EOF) && len(open[0].children) > 0:
			return open[0].children[0], nil
		case errors.Is(err, io.EOF):
			return nil, errors.New("it holds no XML")
		case err != nil:
			return nil, err
		}
		current := open[len(open)-1]
		switch token := token.(type) {
		case xml.StartElement:
			*budget--
			if *budget < 0 {
				return nil, fmt.Errorf("the file has more than %d XML elements; %w", maxElements, ErrTooLarge)
			}
			if len(open) > maxDepth {
				line, _ := decoder.InputPos()
				return nil, fmt.Errorf("line %d: elements are nested more than %d deep", line, maxDepth)
			}
			child := &node{name: token.Name.Local, attributes: token.Attr}
			current.children = append(current.children, child)
			open = append(open, child)
			content = content[:0]
		case xml.CharData:
			content = append(content, token...)
		case xml.EndElement:
			current.content, open, content = string(bytes.TrimSpace(content)), open[:len(open)-1], content[:0]
		}
	}
}

// all returns the elements at a path of names below n.
func (n *node) all(path ...string) []*node {
	if n == nil {
		return nil
	}
	if len(path) == 0 {
		return []*node{n}
	}
	var found []*node
	for _, child := range n.children {
		if strings.EqualFold(child.name, path[0]) {
			found = append(found, child.all(path[1:]...)...)
		}
	}
	return found
}

// listed returns the elements of a name, whether or not they are in a wrapper.
func (n *node) listed(wrapper, name string) []*node {
	return append(n.all(name), n.all(wrapper, name)...)
}

func (n *node) child(path ...string) *node {
	if found := n.all(path...); len(found) > 0 {
		return found[0]
	}
	return nil
}

func (n *node) text(path ...string) string {
	if found := n.child(path...); found != nil {
		return found.content
	}
	return ""
}

func (n *node) attribute(name string) string {
	if n == nil {
		return ""
	}
	for _, attribute := range n.attributes {
		if strings.EqualFold(attribute.Name.Local, name) {
			return strings.TrimSpace(attribute.Value)
		}
	}
	return ""
}

func (n *node) flag(name string, otherwise bool) bool {
	if value, err := strconv.ParseBool(n.attribute(name)); err == nil {
		return value
	}
	return otherwise
}

// number accepts the decimal comma that some exporters take from their locale.
func (n *node) number(name string) (float64, bool) {
	number, err := strconv.ParseFloat(strings.Replace(n.text(name), ",", ".", 1), 64)
	if err != nil || math.IsNaN(number) || math.IsInf(number, 0) {
		return 0, false
	}
	return number, true
}

func texts(nodes []*node) []string {
	var found []string
	for _, n := range nodes {
		if n.content != "" {
			found = append(found, n.content)
		}
	}
	return found
}

// element makes a node for writing. Nil children are left out.
func element(name string, children ...*node) *node { return (&node{name: name}).add(children...) }

func (n *node) add(children ...*node) *node {
	for _, child := range children {
		if child != nil {
			n.children = append(n.children, child)
		}
	}
	return n
}

// with adds an attribute, unless its value is blank.
func (n *node) with(name, value string) *node {
	if strings.TrimSpace(value) != "" {
		n.attributes = append(n.attributes, xml.Attr{Name: xml.Name{Local: name}, Value: value})
	}
	return n
}

// leaf returns an element that holds text, or nil if the text is blank.
func leaf(name, content string) *node {
	if strings.TrimSpace(content) == "" {
		return nil
	}
	return &node{name: name, content: content}
}

func leaves(name string, contents []string) []*node {
	var nodes []*node
	for _, content := range contents {
		nodes = append(nodes, leaf(name, content))
	}
	return nodes
}

// wrapped returns an element that holds children, or nil if there are none.
func wrapped(name string, children ...*node) *node {
	if n := element(name, children...); len(n.children) > 0 {
		return n
	}
	return nil
}

func timeLeaf(name string, t time.Time) *node {
	if t.IsZero() {
		return nil
	}
	return requiredTime(name, t)
}

func requiredTime(name string, t time.Time) *node {
	return leaf(name, t.UTC().Format(time.RFC3339Nano))
}

func numberLeaf(name string, number float64) *node {
	if math.IsNaN(number) || math.IsInf(number, 0) {
		number = 0
	}
	return leaf(name, strconv.FormatFloat(number, 'f', -1, 64))
}

// MarshalXML writes n and everything below it.
func (n *node) MarshalXML(encoder *xml.Encoder, _ xml.StartElement) error {
	start := xml.StartElement{Name: xml.Name{Local: n.name}, Attr: n.attributes}
	if len(n.children) == 0 {
		return encoder.EncodeElement(n.content, start)
	}
	return errors.Join(encoder.EncodeToken(start), encoder.Encode(n.children), encoder.EncodeToken(start.End()))
}
