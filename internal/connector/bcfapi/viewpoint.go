package bcfapi

import (
	"cmp"

	"github.com/tidwall/gjson"

	"github.com/holdpoint/holdpoint/internal/engine/geom"
	"github.com/holdpoint/holdpoint/internal/format/bcf"
)

type object = map[string]any

func readVector(v gjson.Result) geom.Vec {
	return geom.Vec{X: v.Get("x").Float(), Y: v.Get("y").Float(), Z: v.Get("z").Float()}
}

func writeVector(v geom.Vec) object { return object{"x": v.X, "y": v.Y, "z": v.Z} }

func readViewpoint(row gjson.Result) bcf.Viewpoint {
	view := bcf.Viewpoint{GUID: bcf.GUID(row.Get("guid").String())}
	for _, key := range []string{"orthogonal_camera", "perspective_camera"} {
		if camera := row.Get(key); camera.IsObject() {
			view.Camera = &bcf.Camera{
				Position: readVector(camera.Get("camera_view_point")), Direction: readVector(camera.Get("camera_direction")),
				Up: readVector(camera.Get("camera_up_vector")), FieldOfView: camera.Get("field_of_view").Float(),
				ViewHeight: geom.Metres(camera.Get("view_to_world_scale").Float()), AspectRatio: camera.Get("aspect_ratio").Float(),
			}
		}
	}
	for _, line := range row.Get("lines").Array() {
		view.Lines = append(view.Lines, [2]geom.Vec{readVector(line.Get("start_point")), readVector(line.Get("end_point"))})
	}
	for _, plane := range row.Get("clipping_planes").Array() {
		view.Clipping = append(view.Clipping, bcf.ClippingPlane{Location: readVector(plane.Get("location")), Direction: readVector(plane.Get("direction"))})
	}
	return view
}

// addComponents takes in a reply from a viewpoint's selection, coloring or visibility.
func addComponents(view *bcf.Viewpoint, reply gjson.Result) {
	view.Selected = append(view.Selected, readComponents(reply.Get("selection"))...)
	for _, colouring := range reply.Get("coloring").Array() {
		view.Colours = append(view.Colours, bcf.Colouring{Colour: colouring.Get("color").String(), Components: readComponents(colouring.Get("components"))})
	}
	if visibility := reply.Get("visibility"); visibility.IsObject() {
		view.HideOthers, view.Exceptions = !visibility.Get("default_visibility").Bool(), readComponents(visibility.Get("exceptions"))
	}
}

func readComponents(list gjson.Result) []bcf.Component {
	var components []bcf.Component
	for _, row := range list.Array() {
		components = append(components, bcf.Component{
			GUID: row.Get("ifc_guid").String(), System: row.Get("originating_system").String(), ToolID: row.Get("authoring_tool_id").String(),
		})
	}
	return components
}

func writeComponents(components []bcf.Component) []object {
	list := []object{}
	for _, component := range components {
		list = append(list, filled(object{"ifc_guid": component.GUID, "originating_system": component.System, "authoring_tool_id": component.ToolID}))
	}
	return list
}

// writeViewpoint returns nil for one with neither a camera nor a snapshot, which the API does not take.
func writeViewpoint(view bcf.Viewpoint) object {
	body := object{"guid": view.GUID}
	if kind, data := fitSnapshot(view.Snapshot); kind != "" {
		body["snapshot"] = object{"snapshot_type": kind, "snapshot_data": data}
	} else if view.Camera == nil {
		return nil
	}
	if view.Camera == nil {
		return body
	}
	camera := object{
		"camera_view_point": writeVector(view.Camera.Position), "camera_direction": writeVector(view.Camera.Direction),
		"camera_up_vector": writeVector(view.Camera.Up), "aspect_ratio": cmp.Or(view.Camera.AspectRatio, 1),
	}
	if view.Camera.FieldOfView > 0 {
		camera["field_of_view"], body["perspective_camera"] = view.Camera.FieldOfView, camera
	} else {
		camera["view_to_world_scale"], body["orthogonal_camera"] = view.Camera.ViewHeight, camera
	}
	lines, planes, colours := []object{}, []object{}, []object{}
	for _, line := range view.Lines {
		lines = append(lines, object{"start_point": writeVector(line[0]), "end_point": writeVector(line[1])})
	}
	for _, plane := range view.Clipping {
		planes = append(planes, object{"location": writeVector(plane.Location), "direction": writeVector(plane.Direction)})
	}
	for _, colouring := range view.Colours {
		colours = append(colours, object{"color": colouring.Colour, "components": writeComponents(colouring.Components)})
	}
	body["lines"], body["clipping_planes"] = lines, planes
	body["components"] = object{
		"selection": writeComponents(view.Selected), "coloring": colours,
		"visibility": object{"default_visibility": !view.HideOthers, "exceptions": writeComponents(view.Exceptions)},
	}
	return body
}

// filled drops the empty texts.
func filled(fields object) object {
	for key, value := range fields {
		if value == "" {
			delete(fields, key)
		}
	}
	return fields
}
