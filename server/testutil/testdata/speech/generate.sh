#!/bin/sh
# Synthesizes NAME.ogg from each NAME.txt. Requires piper-tts (PyPI), espeak-ng, opusenc and sox.
set -eu
cd "$(dirname "$0")"
work_directory=$(mktemp -d)
trap 'rm -r "$work_directory"' EXIT

# synthesize_speech VOICE OUTPUT_WAV reads the text from stdin. Zero noise makes Piper's output deterministic.
synthesize_speech() {
	case $1 in
	es | de) espeak-ng -v "$1" -s 150 -w "$2" ;;
	*)
		piper --model "$work_directory/en_US-$1-medium.onnx" --output-file "$2" \
			--noise-scale 0 --noise-w-scale 0 --sentence-silence 0.4
		;;
	esac
}

# encode_fixture NAME WAV... concatenates the files and adds 0.3 s of silence at each end.
encode_fixture() {
	name=$1
	shift
	sox -R -V1 "$@" -t wav - gain -3 rate 16k pad 0.3 0.3 |
		opusenc --quiet --ignorelength --speech --bitrate "$bitrate_kbps" --framesize 60 --padding 0 --serial 1 - "$name.ogg"
}

# generate_fixtures VOICE NAME...
generate_fixtures() {
	voice=$1
	shift
	for name; do
		tr '\n' ' ' <"$name.txt" | synthesize_speech "$voice" "$work_directory/speech.wav"
		encode_fixture "$name" "$work_directory/speech.wav"
	done
}

python3 -m piper.download_voices --download-dir "$work_directory" en_US-ljspeech-medium en_US-john-medium

bitrate_kbps=13
generate_fixtures ljspeech talk_bees idea_reminder idea_name answer_choice
generate_fixtures john idea_garden idea_search answer_open

sed -n 1p dialogue.txt | synthesize_speech ljspeech "$work_directory/first.wav"
sed -n 2p dialogue.txt | synthesize_speech john "$work_directory/second.wav"
encode_fixture dialogue "$work_directory/first.wav" "$work_directory/second.wav"

# Whisper's error rate on eSpeak NG's voices rises at lower bitrates.
bitrate_kbps=32
generate_fixtures es spanish
generate_fixtures de german
