package model_test

import (
	"path"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/holdpoint/holdpoint/internal/core/action"
	"github.com/holdpoint/holdpoint/internal/core/refusal"
	"github.com/holdpoint/holdpoint/internal/engine/geom"
	"github.com/holdpoint/holdpoint/internal/format/bcf"
	"github.com/holdpoint/holdpoint/internal/site/models"
	"github.com/holdpoint/holdpoint/internal/testkit/corpus"
	"github.com/holdpoint/holdpoint/internal/testkit/servertest"
)

func exported(t *testing.T, caller *servertest.Caller, input args) *bcf.File {
	t.Helper()
	file, err := bcf.Read(caller.Download("export_bcf", input))
	if err != nil {
		t.Fatal(err)
	}
	return file
}

func TestClashesGoOutAndComeBackWithoutTwins(t *testing.T) {
	s := newSite(t)
	s.accepts("CL-002")
	file := exported(t, s.agent, args{"version": "3.0", "clashes": args{"status": "all"}})
	if len(file.Topics) != 2 {
		t.Fatalf("%d topics", len(file.Topics))
	}
	for i := range file.Topics {
		topic := &file.Topics[i]
		accepted := strings.HasPrefix(topic.Title, "CL-002")
		if len(topic.Elements()) != 2 || bcf.ImageType(topic.Viewpoints[0].Snapshot) != "image/png" || accepted != (topic.Status == "Closed") {
			t.Errorf("%s: %s, elements %v", topic.Title, topic.Status, topic.Elements())
		}
		topic.Comments = append(topic.Comments, bcf.Comment{GUID: topic.Title, Author: "Designer", Date: s.Now().Add(time.Hour), Text: "We will drop it."})
	}
	answer, err := bcf.Write(file, bcf.Version21)
	if err != nil {
		t.Fatal(err)
	}
	upload := s.agent.Upload("answer.bcf", answer)
	s.agent.Does("import_bcf", args{"file": upload}).Want("added", "2")
	s.agent.Does("comment_on_topic", args{"topic": "TOP-001", "text": "By when?"})
	s.agent.IsRefused(refusal.PersonOnly, "comment_on_topic", args{"topic": "TOP-001", "text": "Done.", "status": "Closed"})
	s.Advance(24 * time.Hour)
	s.person.Does("comment_on_topic", args{"topic": "TOP-001", "text": "Seen.", "status": "Done"})
	s.agent.Does("import_bcf", args{"file": upload}).Want("added", "0").Want("unchanged", "2")

	topic := s.agent.Does("get_topic", args{"topic": "TOP-001"}).Want("status", "Done").Want("elements.#", "2").Want("missing", "0")
	if snapshot := s.person.Download("get_topic_file", args{"topic": "TOP-001", "key": topic.Text("viewpoints.0.guid")}); bcf.ImageType(snapshot) == "" {
		t.Error("the snapshot is no picture")
	}
	s.person.Does("get_topic_camera", args{"topic": "TOP-001", "viewpoint": topic.Text("viewpoints.0.guid")}).Want("exceptions.#", "0").Text("position.z")
	again := exported(t, s.agent, args{"clashes": args{"text": "CL-001"}}).Topics[0]
	if len(again.Viewpoints) != 1 || !slices.ContainsFunc(again.Comments, func(c bcf.Comment) bool { return c.Author == "Designer" }) {
		t.Errorf("the second export has %d viewpoints and the comments %v", len(again.Viewpoints), again.Comments)
	}
	s.agent.IsRefused(refusal.InvalidInput, "import_bcf", args{"file": s.agent.Upload("cut off.bcf", answer[:len(answer)/2])})
}

func TestAnOutcomeGoesBackOnItsClashsTopic(t *testing.T) {
	decisions := &action.Module{Name: "outcomes"}
	action.Define(decisions, action.Spec{Name: "record", Effect: action.Adds}, func(c *action.Call, _ action.None) (action.None, error) {
		route := []geom.Vec{{Y: 1, Z: 2.9}, {X: 1, Y: 1, Z: 2.7}, {X: 4, Y: 1, Z: 2.7}}
		_, err := models.RecordOutcome(c, models.Outcome{Decision: "DEC-001", Clash: "CL-001", Title: "Drop D1", Text: "It goes under.", Route: route})
		return action.None{}, err
	})
	server := servertest.Empty(t, decisions)
	s := site{server, server.Agent("manager"), server.Person("manager")}
	s.brings("frame.ifc", ifcOf("frame", beam("B1", 2)))
	s.revisesDucts(duct("D1", 1, 3.1))
	s.person.Does("record", args{})
	s.person.Does("record", args{})

	topics := exported(t, s.agent, args{}).Topics
	if len(topics) != 1 || topics[0].Status != "Resolved" || len(topics[0].Comments) != 2 || len(topics[0].Viewpoints[0].Lines) != 2 {
		t.Fatalf("topics %+v", topics)
	}
	if clash := exported(t, s.agent, args{"clashes": args{}}).Topics[0]; clash.GUID != topics[0].GUID || len(clash.Comments) != 2 {
		t.Errorf("the clash goes out as %s with %d comments, and its outcome as %s", clash.GUID, len(clash.Comments), topics[0].GUID)
	}
}

func TestRealTopicsImportOnceAndExportWhole(t *testing.T) {
	agent := servertest.Empty(t).Agent("manager")
	for _, row := range corpus.Table(t, "bcf/manifest.tsv") {
		if !strings.HasPrefix(path.Ext(row["file"]), ".bcf") {
			continue
		}
		data := corpus.Read(t, "bcf/"+row["file"])
		source, err := bcf.Read(data)
		if err != nil {
			t.Fatal(err)
		}
		upload := agent.Upload(row["file"], data)
		ids := agent.Does("import_bcf", args{"file": upload}).Get("topics").Value()
		agent.Does("import_bcf", args{"file": upload}).Want("added", "0").Want("updated", "0")
		if lost := weight(source) - weight(exported(t, agent, args{"topics": ids, "version": "3.0"})); lost > 0 {
			t.Errorf("%s lost %d bytes of comments, snapshots and documents", row["file"], lost)
		}
	}
}

func weight(file *bcf.File) (bytes int) {
	for _, topic := range file.Topics {
		for _, comment := range topic.Comments {
			bytes += len(comment.Text)
		}
		for _, view := range topic.Viewpoints {
			bytes += len(view.Snapshot)
		}
		for _, document := range topic.Documents {
			bytes += len(document.Data)
		}
	}
	return bytes
}

func TestADuplicateIsExportedAsOne(t *testing.T) {
	s := newSite(t)
	s.brings("more steel.ifc", ifcOf("more", beam("B2 again", 8)))
	test := s.agent.Does("run_clash_test", args{"mode": "duplicate"}).Text("test.id")
	topic := exported(t, s.agent, args{"clashes": args{"test": test}}).Topics[0]
	if !strings.Contains(topic.Description, "the same shape") {
		t.Errorf("it is described as %q", topic.Description)
	}
}
