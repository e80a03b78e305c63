package bcf

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"

	"github.com/holdpoint/holdpoint/internal/engine/geom"
)

// LookAt returns a perspective camera that frames a box from above and to one side.
func LookAt(box geom.Box) *Camera {
	direction := geom.Vec{X: -1, Y: 1, Z: -0.8}.Unit()
	distance := max(1.2*box.Size().Length(), 2)
	return &Camera{
		Position: box.Centre().Sub(direction.Scale(distance)), Direction: direction,
		Up: direction.Cross(geom.Vec{Z: 1}).Cross(direction).Unit(), FieldOfView: 60,
	}
}

// viewpoints writes a topic's viewpoint files, and returns their entries.
func (w *writer) viewpoints(t *Topic) []*node {
	var entries []*node
	for i, view := range t.Viewpoints {
		guid := GUID(cmp.Or(view.GUID, fmt.Sprint(t.GUID, " viewpoint ", i)))
		entry := element(w.pick("Viewpoints", "ViewPoint")).with("Guid", guid)
		// Older viewers look for the first viewpoint under fixed names.
		suffix := ""
		if i > 0 {
			suffix = "-" + guid
		}
		if info := w.visualisation(view); len(info.children) > 0 {
			w.xml(t.GUID+"/viewpoint"+suffix+".bcfv", info.with("Guid", guid))
			entry.add(leaf("Viewpoint", "viewpoint"+suffix+".bcfv"))
		}
		if kind := ImageType(view.Snapshot); kind != "" {
			name := "snapshot" + suffix + map[string]string{"image/png": ".png", "image/jpeg": ".jpg"}[kind]
			w.file(t.GUID+"/"+name, view.Snapshot)
			entry.add(leaf("Snapshot", name))
		}
		entries = append(entries, entry.add(leaf("Index", strconv.Itoa(i))))
	}
	return entries
}

func (w *writer) visualisation(view Viewpoint) *node {
	var lines, planes []*node
	for _, line := range view.Lines {
		lines = append(lines, element("Line", vecNode("StartPoint", line[0]), vecNode("EndPoint", line[1])))
	}
	for _, plane := range view.Clipping {
		planes = append(planes, element("ClippingPlane", vecNode("Location", plane.Location), vecNode("Direction", plane.Direction)))
	}
	components, camera := w.components(view), view.Camera
	if camera == nil && w.v3 && (components != nil || len(lines)+len(planes) > 0) {
		camera = LookAt(geom.Box{}.Grow(10)) // 3.0 has no viewpoint without one
	}
	return element("VisualizationInfo", components, w.camera(camera), wrapped("Lines", lines...), wrapped("ClippingPlanes", planes...))
}

func vecNode(name string, v geom.Vec) *node {
	return element(name, numberLeaf("X", v.X), numberLeaf("Y", v.Y), numberLeaf("Z", v.Z))
}

func (w *writer) camera(c *Camera) *node {
	if c == nil {
		return nil
	}
	n := element("PerspectiveCamera",
		vecNode("CameraViewPoint", c.Position), vecNode("CameraDirection", c.Direction), vecNode("CameraUpVector", c.Up))
	switch {
	case !(c.FieldOfView > 0):
		n.name = "OrthogonalCamera"
		n.add(numberLeaf("ViewToWorldScale", float64(c.ViewHeight)))
	case w.v3:
		n.add(numberLeaf("FieldOfView", min(c.FieldOfView, 179)))
	default:
		n.add(numberLeaf("FieldOfView", min(max(c.FieldOfView, 45), 60))) // all that 2.1 allows
	}
	if aspect := c.AspectRatio; w.v3 {
		if !(aspect > 0 && aspect < 1000) {
			aspect = 16.0 / 9
		}
		n.add(numberLeaf("AspectRatio", aspect))
	}
	return n
}

func (w *writer) components(view Viewpoint) *node {
	if len(view.Selected)+len(view.Exceptions)+len(view.Colours) == 0 && !view.HideOthers {
		return nil
	}
	var colours []*node
	for _, colouring := range view.Colours {
		colour := strings.ToUpper(strings.TrimPrefix(colouring.Colour, "#"))
		if _, err := strconv.ParseUint(colour, 16, 32); err == nil && (len(colour) == 6 || len(colour) == 8) && len(colouring.Components) > 0 {
			colours = append(colours, element("Color", w.list("Components", componentNodes(colouring.Components))...).with("Color", colour))
		}
	}
	visibility := element("Visibility", wrapped("Exceptions", componentNodes(view.Exceptions)...))
	return element("Components",
		wrapped("Selection", componentNodes(view.Selected)...),
		visibility.with("DefaultVisibility", strconv.FormatBool(!view.HideOthers)),
		wrapped("Coloring", colours...),
	)
}

func componentNodes(components []Component) []*node {
	var nodes []*node
	for _, c := range components {
		// A malformed GlobalId would fail the schema, so it travels as the tool's id.
		guid := ifcGUID(c.GUID)
		if guid == "" {
			c.ToolID = cmp.Or(c.ToolID, c.GUID)
		}
		nodes = append(nodes, element("Component", leaf("OriginatingSystem", c.System), leaf("AuthoringToolId", c.ToolID)).with("IfcGuid", guid))
	}
	return nodes
}
