package wiki

import (
	"context"
	"errors"
	"os"
	"path"
)

const (
	attachmentPrefix    = "attachment:"
	attachmentDirectory = "attachments"
)

func getAttachmentPath(name string) string { return path.Join(attachmentDirectory, path.Base(name)) }

// FormatImage returns the markdown that embeds the attachment name in a Page.Body.
func FormatImage(name, description string) string {
	return "!" + FormatLink(attachmentPrefix+name, description)
}

// ResolveAttachment returns the attachment that linkDestination, in the file at sourcePath, refers to.
func ResolveAttachment(sourcePath, linkDestination string) (name string, ok bool) {
	name = path.Base(linkDestination)
	return name, linkDestination == formatRelativeLink(sourcePath, getAttachmentPath(name))
}

// Attach stores a file inside the wiki, so that pages display it wherever the directory is synced.
func (w *Wiki) Attach(ctx context.Context, name string, content []byte) error {
	return w.applyChange(ctx, "attach "+name, func() error { return w.writeFile(getAttachmentPath(name), string(content)) })
}

// Detach deletes an attachment. A missing attachment is not an error.
func (w *Wiki) Detach(ctx context.Context, name string) error {
	return w.applyChange(ctx, "detach "+name, func() error {
		attachmentPath := getAttachmentPath(name)
		return errors.Join(
			ignoreNotExist(os.Remove(w.getAbsolutePath(attachmentPath))),
			ignoreNotExist(os.Remove(w.getAbsolutePath(getPlaceholderPath(attachmentPath)))),
		)
	})
}
