package bcf

import (
	"archive/zip"
	"bytes"
	"cmp"
	"encoding/xml"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"
)

// Write returns an archive of the given version. The same topics give the same
// bytes. Any text may stand for a GUID (see GUID), and what the schema requires
// but a topic lacks gets a plain default.
func Write(file *File, version Version) ([]byte, error) {
	if version != Version21 && version != Version30 {
		return nil, fmt.Errorf("BCF %q cannot be written; choose 2.1 or 3.0", version)
	}
	var out bytes.Buffer
	w := &writer{archive: zip.NewWriter(&out), v3: version == Version30, written: map[string]bool{}}
	w.xml("bcf.version", element("Version").with("VersionId", string(version)))
	topics := slices.Clone(file.Topics)
	for i := range topics {
		t := &topics[i]
		t.GUID = GUID(cmp.Or(t.GUID, fmt.Sprint(i, t.Title, t.Created)))
		t.Type, t.Status = orElse(t.Type, "Issue"), orElse(t.Status, "Open")
		w.topic(t)
	}
	w.project(file)
	if w.v3 {
		w.xml("extensions.xml", extensions(topics))
		w.xml("documents.xml", element("DocumentInfo", wrapped("Documents", w.documents...)))
	}
	if err := errors.Join(w.err, w.archive.Close()); err != nil {
		return nil, err
	}
	return out.Bytes(), nil
}

// A writer keeps its first error.
type writer struct {
	archive   *zip.Writer
	v3        bool
	written   map[string]bool
	documents []*node
	err       error
}

func (w *writer) file(name string, data []byte) {
	if w.err != nil {
		return
	}
	if w.written[name] {
		w.err = fmt.Errorf("two topics, viewpoints or documents have the same GUID, at %s", name)
		return
	}
	w.written[name] = true
	member, err := w.archive.CreateHeader(&zip.FileHeader{
		Name: name, Method: zip.Deflate, Modified: time.Date(2000, 1, 1, 0, 0, 0, 0, time.UTC),
	})
	if err == nil {
		_, err = member.Write(data)
	}
	w.err = err
}

func (w *writer) xml(name string, root *node) {
	data, err := xml.MarshalIndent(root, "", "  ")
	w.err = cmp.Or(w.err, err)
	w.file(name, append([]byte(xml.Header), data...))
}

// list returns nodes in their wrapper for 3.0, and bare for 2.1.
func (w *writer) list(wrapper string, nodes []*node) []*node {
	if w.v3 {
		return []*node{wrapped(wrapper, nodes...)}
	}
	return nodes
}

func (w *writer) pick(in21, in30 string) string {
	if w.v3 {
		return in30
	}
	return in21
}

func orElse(text, otherwise string) string {
	if strings.TrimSpace(text) == "" {
		return otherwise
	}
	return text
}

// ifcGUID returns text if the schemas accept it as a GlobalId, and otherwise "".
func ifcGUID(text string) string {
	const alphabet = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz_$"
	if len(text) != 22 || strings.Trim(text, alphabet) != "" {
		return ""
	}
	return text
}

func (w *writer) project(file *File) {
	id := orElse(file.ProjectID, file.ProjectName)
	if strings.TrimSpace(id) == "" {
		return
	}
	root := element(w.pick("ProjectExtension", "ProjectInfo"), element("Project", leaf("Name", file.ProjectName)).with("ProjectId", id))
	if !w.v3 {
		root.add(element("ExtensionSchema"))
	}
	w.xml("project.bcfp", root)
}

func (w *writer) topic(t *Topic) {
	n := element("Topic").with("Guid", t.GUID).with("TopicType", t.Type).with("TopicStatus", t.Status)
	n.add(w.list("ReferenceLinks", leaves("ReferenceLink", t.Links))...)
	n.add(leaf("Title", orElse(t.Title, "Untitled")), leaf("Priority", t.Priority))
	n.add(w.list("Labels", leaves(w.pick("Labels", "Label"), t.Labels))...)
	n.add(
		requiredTime("CreationDate", t.Created), leaf("CreationAuthor", orElse(t.Author, "unknown")),
		timeLeaf("ModifiedDate", t.Modified), leaf("ModifiedAuthor", t.ModifiedBy), timeLeaf("DueDate", t.Due),
		leaf("AssignedTo", t.AssignedTo), leaf("Stage", t.Stage), leaf("Description", t.Description),
	)
	n.add(w.list("DocumentReferences", w.attachments(t))...)
	var related, models []*node
	for _, guid := range t.Related {
		related = append(related, element("RelatedTopic").with("Guid", GUID(guid)))
	}
	n.add(w.list("RelatedTopics", related)...)
	for _, model := range t.Models {
		file := element("File", leaf("Filename", model.Filename), timeLeaf("Date", model.Date), leaf("Reference", model.URL))
		models = append(models, file.with("IfcProject", ifcGUID(model.ProjectGUID)))
	}
	markup := element("Markup", wrapped("Header", w.list("Files", models)...), n)
	if w.v3 {
		n.with("ServerAssignedId", t.Number).add(wrapped("Comments", comments(t)...), wrapped("Viewpoints", w.viewpoints(t)...))
	} else {
		markup.add(comments(t)...).add(w.viewpoints(t)...)
	}
	w.xml(t.GUID+"/markup.bcf", markup)
}

func comments(t *Topic) []*node {
	var nodes []*node
	for i, c := range t.Comments {
		n := element("Comment", requiredTime("Date", c.Date), leaf("Author", orElse(c.Author, "unknown")), leaf("Comment", orElse(c.Text, "(no text)")))
		if c.Viewpoint != "" {
			n.add(element("Viewpoint").with("Guid", GUID(c.Viewpoint)))
		}
		n.add(timeLeaf("ModifiedDate", c.Modified), leaf("ModifiedAuthor", c.ModifiedBy))
		nodes = append(nodes, n.with("Guid", GUID(cmp.Or(c.GUID, fmt.Sprint(t.GUID, " comment ", i)))))
	}
	return nodes
}

func (w *writer) attachments(t *Topic) []*node {
	var nodes []*node
	for i, d := range t.Documents {
		guid := GUID(cmp.Or(d.GUID, fmt.Sprint(t.GUID, " document ", i)))
		n := element("DocumentReference").with("Guid", guid)
		switch name := baseName(d.Filename); {
		case d.Data == nil && w.v3:
			n.add(leaf("Url", d.URL))
		case d.Data == nil:
			n.with("isExternal", "true").add(leaf("ReferencedDocument", d.URL))
		case w.v3:
			stored := GUID(t.GUID + guid)
			w.file("documents/"+stored, d.Data)
			w.documents = append(w.documents, element("Document", leaf("Filename", name)).with("Guid", stored))
			n.add(leaf("DocumentGuid", stored))
		default:
			w.file(t.GUID+"/"+guid+"/"+name, d.Data)
			n.add(leaf("ReferencedDocument", guid+"/"+name))
		}
		nodes = append(nodes, n.add(leaf("Description", d.Description)))
	}
	return nodes
}

// extensions lists the words that the topics use, as 3.0 requires.
func extensions(topics []Topic) *node {
	words := func(wrapper, name string, of func(Topic) []string) *node {
		var all []string
		for _, t := range topics {
			all = append(all, of(t)...)
		}
		slices.Sort(all)
		return wrapped(wrapper, leaves(name, slices.Compact(all))...)
	}
	return element("Extensions",
		words("TopicTypes", "TopicType", func(t Topic) []string { return []string{t.Type} }),
		words("TopicStatuses", "TopicStatus", func(t Topic) []string { return []string{t.Status} }),
		words("Priorities", "Priority", func(t Topic) []string { return []string{t.Priority} }),
		words("TopicLabels", "TopicLabel", func(t Topic) []string { return t.Labels }),
		words("Users", "User", func(t Topic) []string { return []string{t.Author, t.ModifiedBy, t.AssignedTo} }),
		words("Stages", "Stage", func(t Topic) []string { return []string{t.Stage} }),
	)
}
