//go:build whisper && linux

package main

import (
	"bytes"
	"fmt"
	"image"
	"image/jpeg"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"time"

	"github.com/idea-leash/leash/server/feature/episode"
	"github.com/idea-leash/leash/server/feature/photo"
	"github.com/idea-leash/leash/server/feature/trash"
	"github.com/idea-leash/leash/server/testutil"
)

// outcome is the last thing that happens to the idea and the photo that an iteration edits and deletes.
type outcome string

const (
	outcomeRestored outcome = "restored"
	outcomeDeleted  outcome = "deleted"
	outcomeErased   outcome = "erased"
)

func selectOutcome(iteration int) outcome {
	return []outcome{outcomeRestored, outcomeDeleted, outcomeErased}[iteration%3]
}

// formatEditedText returns a single word that occurs only in the edited idea and photo of iteration.
func formatEditedText(iteration int) string {
	return fmt.Sprintf("%s%dxq", selectOutcome(iteration), iteration)
}

// enqueueChanges queues the edits, deletions, restores and erasures of one iteration.
func (c *crashTest) enqueueChanges(iteration int, walkID string) {
	c.enqueue("walks", newJSONRequest("PATCH /api/walks/"+walkID, map[string]string{"kind": "dog"}))
	c.enqueueDeleteAndRestore("walks", "/api/walks/"+walkID)
	if episodes := getJSON[[]episode.Episode](c.daemon, "/api/episodes"); len(episodes) > 0 && iteration%2 == 0 {
		c.enqueueDeleteAndRestore("episodes", "/api/episodes/"+episodes[0].ID)
	}

	id, text := fmt.Sprint("changed-", iteration), formatEditedText(iteration)
	var picture bytes.Buffer
	testutil.RequireNoError(c.t, jpeg.Encode(&picture, image.NewGray(image.Rect(0, 0, 8, 8)), nil))
	c.enqueue("changes", newJSONRequest("POST /api/ideas", map[string]string{"id": id, "text": "Unedited."}))
	c.enqueue("changes", newJSONRequest("PATCH /api/ideas/"+id, map[string]string{"text": text}))
	c.enqueue("changes", request{"PUT /api/photos/" + id, "image/jpeg", picture.Bytes()})
	c.enqueue("changes", newJSONRequest("PATCH /api/photos/"+id, map[string][]string{"labels": {text}}))
	for _, kind := range []string{"idea", "photo"} {
		path := "/api/" + kind + "s/" + id
		c.enqueue("changes", request{route: "DELETE " + path})
		switch selectOutcome(iteration) {
		case outcomeRestored:
			c.enqueue("changes", request{route: "POST " + path + "/restore"})
		case outcomeErased:
			c.enqueue("changes", request{route: "DELETE /api/trash/" + kind + "/" + id})
		}
	}
}

func (c *crashTest) enqueueDeleteAndRestore(queueName, path string) {
	c.enqueue(queueName, request{route: "DELETE " + path})
	c.enqueue(queueName, request{route: "POST " + path + "/restore"})
}

// assertChanges checks that each edited text is in the lists, the wiki and the trash exactly as its outcome requires.
func (c *crashTest) assertChanges() {
	var listedTexts, trashTitles []string
	for _, i := range c.listIdeas() {
		listedTexts = append(listedTexts, i.Text)
	}
	for before := ""; ; {
		photos := getJSON[[]photo.Photo](c.daemon, "/api/photos?before="+before)
		if len(photos) == 0 {
			break
		}
		for _, p := range photos {
			listedTexts, before = append(listedTexts, p.Labels.V...), p.At.UTC().Format(time.RFC3339Nano)
		}
	}
	for _, item := range getJSON[[]trash.Item](c.daemon, "/api/trash") {
		trashTitles = append(trashTitles, item.Title)
	}
	ideaPages, photoPages := c.readWiki("ideas"), c.readWiki("photos")
	for iteration := range *killCount {
		text := formatEditedText(iteration)
		actual := [3]int{countContaining(listedTexts, text), countContaining([]string{ideaPages, photoPages}, text), countContaining(trashTitles, text)}
		if expected := map[outcome][3]int{outcomeRestored: {2, 2, 0}, outcomeDeleted: {0, 0, 2}}[selectOutcome(iteration)]; actual != expected {
			c.t.Errorf("%s: counts in the lists, the wiki and the trash = %d, expected %d", text, actual, expected)
		}
	}
}

// assertErased checks that no file outside the backups holds an erased text. The daemon must be stopped.
func (c *crashTest) assertErased() {
	erasedPattern := regexp.MustCompile(string(outcomeErased) + `\d+xq`)
	testutil.RequireNoError(c.t, filepath.WalkDir(c.home, func(path string, entry fs.DirEntry, err error) error {
		if err == nil && entry.Name() == "backups" {
			return fs.SkipDir
		}
		content, _ := os.ReadFile(path) // A directory has no content.
		if match := erasedPattern.Find(append(content, path...)); match != nil {
			c.t.Errorf("%s holds %s", path, match)
		}
		return err
	}))
}
