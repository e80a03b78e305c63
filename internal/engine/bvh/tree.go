// Package bvh indexes boxes in a bounding volume hierarchy, so that a search
// by box, ray or distance looks at few of them. A tree never changes once
// built, and any number of goroutines may search it.
package bvh

import "github.com/holdpoint/holdpoint/internal/engine/geom"

const (
	leafSize = 4
	// Below this depth nodes are halved by count, which bounds the height of
	// the tree however the boxes lie.
	spatialDepth = 30
	maxHeight    = spatialDepth + 34
)

// A Tree finds boxes by their position in the slice that it was built from.
type Tree struct {
	boxes []geom.Box
	order []int32
	nodes []node
}

// A leaf holds order[first:first+count]. An inner node has a count of zero,
// and its children at first and first+1.
type node struct {
	box          geom.Box
	first, count int32
}

// New indexes boxes, which it keeps. Empty boxes are never found.
func New(boxes []geom.Box) *Tree {
	t := &Tree{boxes: boxes, order: make([]int32, 0, len(boxes))}
	for i := range boxes {
		if !boxes[i].IsEmpty() {
			t.order = append(t.order, int32(i))
		}
	}
	if len(t.order) > 0 {
		t.nodes = make([]node, 1, len(t.order)*3/4+1)
		t.build(0, 0, int32(len(t.order)), 0)
	}
	return t
}

// Box returns the bounds of everything in the tree.
func (t *Tree) Box() geom.Box {
	if len(t.nodes) == 0 {
		return geom.EmptyBox()
	}
	return t.nodes[0].box
}

func (t *Tree) build(at, first, count int32, depth int) {
	items := t.order[first : first+count]
	if count <= leafSize {
		box := t.boxes[items[0]]
		for _, i := range items[1:] {
			box = box.Union(t.boxes[i])
		}
		t.nodes[at] = node{box, first, count}
		return
	}
	left := count / 2
	if depth < spatialDepth {
		if n := t.partition(items); n > 0 && n < count {
			left = n
		}
	}
	child := int32(len(t.nodes))
	t.nodes = append(t.nodes, node{}, node{})
	t.build(child, first, left, depth+1)
	t.build(child+1, first+left, count-left, depth+1)
	t.nodes[at] = node{box: t.nodes[child].box.Union(t.nodes[child+1].box), first: child}
}

// partition moves the items whose centres lie below the middle of their widest
// spread to the front, and counts them. A sample is enough to find that middle.
func (t *Tree) partition(items []int32) int32 {
	spread := geom.EmptyBox()
	for i := 0; i < len(items); i += len(items)/16 + 1 {
		spread = spread.Extend(t.boxes[items[i]].Centre())
	}
	axis := geom.Vec{X: 1}
	if size := spread.Size(); size.Z > size.X && size.Z > size.Y {
		axis = geom.Vec{Z: 1}
	} else if size.Y > size.X {
		axis = geom.Vec{Y: 1}
	}
	twiceMiddle := spread.Min.Add(spread.Max).Dot(axis)
	var below int32
	for i, item := range items {
		if box := &t.boxes[item]; box.Min.Add(box.Max).Dot(axis) < twiceMiddle {
			items[i], items[below] = items[below], item
			below++
		}
	}
	return below
}
