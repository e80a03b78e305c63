package bcf

import (
	"cmp"
	"fmt"
	"path"
	"slices"
	"strings"

	"github.com/holdpoint/holdpoint/internal/engine/geom"
)

func (r *reader) viewpoints(folder, topic string, entries []*node) []Viewpoint {
	if len(entries) == 0 {
		// In 1.0 a topic has one viewpoint, under fixed names and unlisted.
		entry := element("Viewpoints")
		for _, file := range [][2]string{{"Viewpoint", "viewpoint.bcfv"}, {"Snapshot", "snapshot.png"}, {"Snapshot", "snapshot.jpg"}} {
			if r.has(path.Join(folder, file[1])) {
				entry.add(leaf(file[0], file[1]))
			}
		}
		entries = append(entries, entry)
	}
	slices.SortStableFunc(entries, func(a, b *node) int {
		first, _ := a.number("Index")
		second, _ := b.number("Index")
		return cmp.Compare(first, second)
	})
	var views []Viewpoint
	for i, entry := range entries {
		view, file, snapshot := Viewpoint{}, entry.text("Viewpoint"), entry.text("Snapshot")
		if file == "" && snapshot == "" {
			continue
		}
		if file != "" {
			view = r.viewpoint(folder + "/" + file)
		}
		if snapshot != "" {
			if view.Snapshot = r.content(folder + "/" + snapshot); view.Snapshot != nil && ImageType(view.Snapshot) == "" {
				r.warnf("%s/%s was skipped: it is neither a PNG nor a JPEG picture.", folder, snapshot)
				view.Snapshot = nil
			}
		}
		view.GUID = GUID(cmp.Or(entry.attribute("Guid"), fmt.Sprint(topic, " viewpoint ", i)))
		views = append(views, view)
	}
	return views
}

func (r *reader) viewpoint(name string) Viewpoint {
	n := r.tree(name)
	var view Viewpoint
	if camera := cmp.Or(n.child("PerspectiveCamera"), n.child("OrthogonalCamera")); camera != nil {
		if view.Camera = readCamera(camera); view.Camera == nil {
			r.warnf("%s: the camera was left out, since it has no position or direction.", name)
		}
	}
	readComponents(n.child("Components"), &view)
	for _, line := range n.all("Lines", "Line") {
		from, hasFrom := readVec(line.child("StartPoint"))
		if to, hasTo := readVec(line.child("EndPoint")); hasFrom && hasTo {
			view.Lines = append(view.Lines, [2]geom.Vec{from, to})
		}
	}
	for _, plane := range n.all("ClippingPlanes", "ClippingPlane") {
		location, hasLocation := readVec(plane.child("Location"))
		if direction, hasDirection := readVec(plane.child("Direction")); hasLocation && hasDirection {
			view.Clipping = append(view.Clipping, ClippingPlane{location, direction})
		}
	}
	if bitmaps := len(n.listed("Bitmaps", "Bitmap")); bitmaps > 0 {
		r.warnf("%s: pictures placed in the 3D scene were left out (%d).", name, bitmaps)
	}
	return view
}

func readVec(n *node) (geom.Vec, bool) {
	x, hasX := n.number("X")
	y, hasY := n.number("Y")
	z, hasZ := n.number("Z")
	return geom.Vec{X: x, Y: y, Z: z}, hasX && hasY && hasZ
}

func readCamera(n *node) *Camera {
	position, hasPosition := readVec(n.child("CameraViewPoint"))
	direction, hasDirection := readVec(n.child("CameraDirection"))
	if !hasPosition || !hasDirection || direction == (geom.Vec{}) {
		return nil
	}
	camera := &Camera{Position: position, Direction: direction}
	camera.Up, _ = readVec(n.child("CameraUpVector"))
	camera.AspectRatio, _ = n.number("AspectRatio")
	if strings.EqualFold(n.name, "PerspectiveCamera") {
		if camera.FieldOfView, _ = n.number("FieldOfView"); camera.FieldOfView <= 0 {
			camera.FieldOfView = 60
		}
	} else {
		height, _ := n.number("ViewToWorldScale")
		camera.ViewHeight = geom.Metres(height)
	}
	return camera
}

func readComponents(n *node, view *Viewpoint) {
	view.Selected = components(n.all("Selection", "Component"))
	view.Exceptions = components(n.all("Visibility", "Exceptions", "Component"))
	if visibility := n.child("Visibility"); visibility != nil {
		// The default is to hide, but a view of nothing is never what was meant.
		view.HideOthers = !visibility.flag("DefaultVisibility", len(view.Exceptions) == 0)
	}
	for _, colour := range n.all("Coloring", "Color") {
		view.Colours = append(view.Colours, Colouring{colour.attribute("Color"), components(colour.listed("Components", "Component"))})
	}
	// Before 2.1 there is one list, and each component carries its own state.
	for _, old := range n.all("Component") {
		component := components([]*node{old})
		if !old.flag("Visible", true) {
			view.Exceptions = append(view.Exceptions, component...)
		} else if old.flag("Selected", old.attribute("Visible") == "") {
			view.Selected = append(view.Selected, component...)
		}
		if colour := old.attribute("Color"); colour != "" {
			view.Colours = append(view.Colours, Colouring{colour, component})
		}
	}
}

func components(nodes []*node) []Component {
	var found []Component
	for _, n := range nodes {
		found = append(found, Component{
			GUID:   n.attribute("IfcGuid"),
			System: n.text("OriginatingSystem"),
			ToolID: n.text("AuthoringToolId"),
		})
	}
	return found
}
