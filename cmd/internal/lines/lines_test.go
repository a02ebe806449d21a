package lines

import (
	"bufio"
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"testing"
)

var errFatal = errors.New("fatal")

// shout answers a line in capitals. An empty one is bad, and "stop" ends the stream.
func shout(_ context.Context, out *bufio.Writer, line string) error {
	fmt.Fprintln(out, strings.ToUpper(line))
	switch line {
	case "":
		return BadLineError("empty")
	case "stop":
		return errFatal
	default:
		return nil
	}
}

func TestAnswersKeepTheOrderOfTheLines(t *testing.T) {
	input := strings.Repeat("longest\nlong\n", 5000) + "\n" + strings.Repeat("x", 2*bufferSize) + "\nlast"
	var got bytes.Buffer
	var complaints []string
	stream := Stream{Answer: shout, Write: func(answers Answers) error {
		got.Write(answers.Text)
		complaints = append(complaints, answers.Complaints...)
		return nil
	}}
	bad, err := stream.Run(t.Context(), strings.NewReader(input))
	if err != nil || bad != 1 || !slices.Equal(complaints, []string{"10001: empty"}) {
		t.Errorf("%d bad lines, %q, %v", bad, complaints, err)
	}
	want := strings.Repeat("LONGEST\nLONG\n", 5000) + "\n" + strings.ToUpper(Overlong) + "\nLAST\n"
	if got.String() != want {
		t.Errorf("the answers end in %q", got.Bytes()[got.Len()-50:])
	}
}

func TestAnOpenPipeHoldsBackNeitherAnAnswerNorAnError(t *testing.T) {
	input, typist := io.Pipe()
	defer typist.Close()
	go fmt.Fprintln(typist, "hello")
	stream := Stream{Answer: shout, MayBlock: true, Write: func(Answers) error {
		_, err := fmt.Fprintln(typist, "stop")
		return err
	}}
	if _, err := stream.Run(t.Context(), input); !errors.Is(err, errFatal) {
		t.Errorf("got %v", err)
	}
}

func TestMarkedUTF16IsDecoded(t *testing.T) {
	var got bytes.Buffer
	stream := Stream{Answer: shout, Write: func(answers Answers) error {
		got.Write(answers.Text)
		return nil
	}}
	_, err := stream.Run(t.Context(), strings.NewReader("\xff\xfe\xe9\x00\r\x00\n\x00b\x00"))
	if err != nil || got.String() != "É\nB\n" {
		t.Errorf("got %q, %v", got.String(), err)
	}
}
