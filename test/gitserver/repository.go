package gitserver

import (
	"bytes"
	"fmt"
	"io"
	"maps"
	"os"
	"os/exec"
	"slices"
	"strings"
)

// Files are texts by their paths. In place of a text there can be Deleted, Submodule, or what Link returns.
type Files = map[string]string

const (
	// Deleted removes a file or a folder.
	Deleted = "\x00deleted"
	// Submodule stands for a commit of another repository.
	Submodule = "\x00submodule"

	linkPrefix = "\x00link "
)

// Link stands for a symbolic link.
func Link(target string) string { return linkPrefix + target }

// environment keeps git from the configuration of the machine and its user.
func (s *Server) environment() []string {
	return []string{
		"PATH=" + os.Getenv("PATH"), "HOME=" + s.root, "GIT_CONFIG_NOSYSTEM=1", "GIT_CONFIG_GLOBAL=" + os.DevNull,
		"GIT_AUTHOR_NAME=Ann", "GIT_AUTHOR_EMAIL=ann@example.com", "GIT_COMMITTER_NAME=Ann", "GIT_COMMITTER_EMAIL=ann@example.com",
	}
}

func (s *Server) create() error {
	if err := os.MkdirAll(s.Folder, 0o700); err != nil {
		return err
	}
	_, err := s.Git("init", "--bare", "--template=", "--initial-branch="+DefaultBranch)
	return err
}

// Git runs git in the repository, and returns its output without the last newline.
func (s *Server) Git(arguments ...string) (string, error) { return s.GitWithInput(nil, arguments...) }

// GitWithInput is Git for a command that reads.
func (s *Server) GitWithInput(input io.Reader, arguments ...string) (string, error) {
	return s.git(nil, input, arguments...)
}

func (s *Server) git(environment []string, input io.Reader, arguments ...string) (string, error) {
	var complaint bytes.Buffer
	command := exec.Command("git", arguments...)
	command.Dir = s.Folder
	command.Env = slices.Concat(s.environment(), environment, []string{"GIT_DIR=" + s.Folder})
	command.Stdin = input
	command.Stderr = &complaint
	output, err := command.Output()
	if err != nil {
		return "", fmt.Errorf("git %s: %w: %s", strings.Join(arguments, " "), err, &complaint)
	}
	return strings.TrimSuffix(string(output), "\n"), nil
}

// Commit changes files on a branch, keeps its others, and returns the commit. A branch that does not exist starts empty.
func (s *Server) Commit(branch, message string, files Files) (string, error) {
	parent, err := s.Git("for-each-ref", "--format=%(objectname)", "refs/heads/"+branch)
	if err != nil {
		return "", err
	}
	return s.commit(branch, parent, message, files)
}

// ForcePush replaces a branch and its history by one commit, which has only these files.
func (s *Server) ForcePush(branch, message string, files Files) (string, error) {
	return s.commit(branch, "", message, files)
}

var pathEscaper = strings.NewReplacer(`\`, `\\`, `"`, `\"`, "\n", `\n`)

func (s *Server) commit(branch, parent, message string, files Files) (string, error) {
	var script bytes.Buffer
	fmt.Fprintf(&script, "commit refs/heads/%s\nmark :1\ncommitter Ann <ann@example.com> now\ndata %d\n%s\n", branch, len(message), message)
	if parent != "" {
		fmt.Fprintf(&script, "from %s\n", parent)
	}
	for _, name := range slices.Sorted(maps.Keys(files)) {
		path := `"` + pathEscaper.Replace(name) + `"`
		switch text, isLink := strings.CutPrefix(files[name], linkPrefix); {
		case isLink:
			fmt.Fprintf(&script, "M 120000 inline %s\ndata %d\n%s\n", path, len(text), text)
		case text == Deleted:
			fmt.Fprintf(&script, "D %s\n", path)
		case text == Submodule:
			fmt.Fprintf(&script, "M 160000 %s %s\n", strings.Repeat("1", 40), path)
		default:
			fmt.Fprintf(&script, "M 100644 inline %s\ndata %d\n%s\n", path, len(text), text)
		}
	}
	script.WriteString("\nget-mark :1\n")
	return s.GitWithInput(&script, "fast-import", "--quiet", "--force", "--date-format=now")
}

// Branch makes or moves a branch. Here and below, a target is a commit, or the name of a branch or tag.
func (s *Server) Branch(name, target string) error { return s.SetRef("refs/heads/"+name, target) }

// Tag makes or moves a lightweight tag.
func (s *Server) Tag(name, target string) error { return s.SetRef("refs/tags/"+name, target) }

// AnnotatedTag makes or moves a tag that is an object of its own.
func (s *Server) AnnotatedTag(name, target string) error {
	_, err := s.Git("tag", "--force", "--message=Release "+name, name, target)
	return err
}

// SetRef makes or moves any ref, such as refs/pull/7/head.
func (s *Server) SetRef(ref, target string) error {
	_, err := s.Git("update-ref", ref, target)
	return err
}

// DeleteRef deletes a ref, such as refs/heads/main.
func (s *Server) DeleteRef(ref string) error {
	_, err := s.Git("update-ref", "-d", ref)
	return err
}
