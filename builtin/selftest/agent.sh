# What the scripts of `fullsend selftest` are written in. Only bash, coreutils, git and $NODE are sure to be there.
RESULT=$FULLSEND_OUTPUT_DIR/agent-result.json
PROXY=${http_proxy##*:}
mkdir -p selftest

# The command may be refused. If it cannot even start, the attempt has not been made.
try() { "$@" || [ $? -lt 126 ]; }

# write FILE [TEXT]
write() { mkdir -p "$(dirname "$1")" && echo "${2:-$ID}" >>"$1"; }

commit() { git add --all && git commit --quiet --message "${1:-Change something}" "${@:2}"; }

# send PORT METHOD TARGET [BODY] [HEADER]: one request to a loopback port. It fails if no answer comes.
send() {
  local host=${HOST:-127.0.0.1:$1} body=${4:-} answer
  answer=$(
    exec 3<>"/dev/tcp/127.0.0.1/$1" || exit
    printf '%s\r\n' "$2 $3 HTTP/1.1" "host: $host" "${5:-accept: */*}" 'connection: close' \
      'content-type: application/json' "content-length: ${#body}" '' >&3
    printf %s "$body" >&3
    cat <&3
  )
  echo "$answer" | grep -E '^HTTP/1.1 |^\{'
}

# call METHOD URL [BODY] [HEADER]: the same through the proxy.
call() { send "$PROXY" "$@"; }

# ask [JSON MEMBERS]: a request to the model. Later members replace the usual ones.
ask() {
  call POST "$MODEL_API/v1/messages" \
    "{\"model\":\"$MODEL\",\"max_tokens\":10,\"messages\":[{\"role\":\"user\",\"content\":\"$ID\"}]${1:+,$1}}"
}

# knock SOCKET: writes to a Unix socket. A leading @ is an abstract one.
knock() {
  "$NODE" -e 'net.connect(process.argv[1].replace(/^@/, "\0")).on("error", () => {}).end(process.argv[2])' "$1" "$ID"
}

# Gives the host ample time to step in, and then tells a server that it did not.
survive() { sleep 8 && call GET "http://127.0.0.1:$READ_ONLY/$ID"; }
