version: 1
family: CMake and make
guides: [build-problems]
errors:
  - id: cmake-no-https
    title: This CMake cannot download over HTTPS
    match:
      - '{status: [1;|status_string: }Unsupported protocol'
      - 'Protocol https not supported or disabled in libcurl'
    sample: 'status: [1;"Unsupported protocol"]'
    cause: It, or the libcurl that it uses, was built without SSL. The file stays empty, so its checksum is wrong too.
    fix: Load another CMake or unpack a ready-made release, or download the file by hand.
    load: [cmake]
    explains: [cmake-download, cmake-checksum]
  - id: cmake-certificate
    title: CMake cannot make a trusted connection to the server
    match:
      - '{status: [|status_code: }{60|77|35}{~[;\n]}'
      - '{35|60|77};{SSL connect error|SSL peer certificate|Peer certificate cannot|Problem with the SSL CA}'
    with: ['{SSL|certificate}']
    sample: 'status: [60;"SSL peer certificate or SSH remote key was not OK"]'
    cause: The host's list of authorities is old or is not where this CMake looks, or a proxy breaks the connection.
    fix: Name a current list in CMAKE_TLS_CAINFO, or download the file by hand.
    explains: [cmake-download, cmake-checksum]
  - id: cmake-address-gone
    title: A dependency is no longer at its address
    match:
      - '{HTTP response code said error|The requested URL returned error: 404}'
      - 'fatal: repository {~\S+} {does not exist|not found}'
    with: ['{status_code|status: [22|download|Failed to clone repository}']
    sample: |-
      status_code: 22
      status_string: "HTTP response code said error"
    cause: The server answered with an error. Usually the file or repository has been moved or withdrawn, or is private; a proxy may also refuse it.
    fix: Use a newer release of the project, or fetch the file from its new address by hand.
    explains: [no-internet, cmake-download, cmake-checksum]
  - id: cmake-checksum
    title: A downloaded file is not the one expected
    rank: general
    match:
      - 'DOWNLOAD HASH mismatch'
      - 'does not match expected value{~\s}expected:'
      - 'CMake Error: Problem {extracting tar|with archive_read_}'
    sample: file DOWNLOAD HASH mismatch
    cause: The download failed or was cut short, a proxy sent its own page, or the file on the server has changed.
    fix: Look at the file and at the status in the message. Delete it, and download it again or by hand.
    advice: [offline]
    explains: [cmake-download]
  - id: cmake-git-tag
    title: A dependency's repository lacks the tag that the project names
    match: ['Failed to checkout tag']
    sample: 'Failed to checkout tag: ''master'''
    cause: The branch was renamed or the tag is wrong, or a shallow clone does not hold that commit.
    fix: Mend GIT_TAG, or use a newer release of the project.
  - id: cmake-external-step
    title: A bundled dependency failed to download or build
    rank: follows
    match: ['{Build|CMake} step for {name} failed']
    sample: 'Build step for zlib failed: 2'
    detail: FetchContent could not fetch {name}.
    cause: The reason is further up. Most often this host has no route to the internet.
    fix: Paste the lines above this one, or configure on a host that can download.
    advice: [offline]
    explains: [cmake-error, make-failed]
  - id: cmake-download
    title: The build could not download a dependency
    rank: general
    match:
      - '{Each download failed|error: downloading}'
      - '{file DOWNLOAD cannot compute hash on failed download|status_string: Timeout was reached|status_string: Couldnt connect to server|status: [28;|status: [7;}'
      - '{Download failed|Failed to download|Failed. Status|Error downloading}{~[^\n]*?\b(?:5|6|7|28|52|56);}'
      - 'CMake Error{~[^\n]*\(message\):\s[^\n]*?}{Failed to download|Download failed|Could not download|Unable to download|Error downloading|Cannot download}'
      - '-stamp/{~\S+}-download] Error'
      - 'FAILED: {~\S+}-stamp/{~\S+}-download{~\s}'
      - 'Failed to update submodules in:'
    sample: |-
      CMake Error at download-zlib.cmake:170 (message):
        Each download failed!
    cause: This host has no route out or needs a proxy, or the address or the file behind it has changed.
    fix: Configure on a host that can download, set https_proxy if the site has a proxy, or fetch the sources by hand. For FetchContent, set FETCHCONTENT_SOURCE_DIR_ with the dependency's name in capitals.
    advice: [offline]
    explains: [cmake-dependency-missing]
  - id: cmake-git-update
    title: CMake cannot update its copy of a dependency
    match: ['{Failed to unstash changes in:|Failed to rebase in:|Failed to get the hash for HEAD}']
    sample: 'Failed to rebase in: ''/home/user/app/build/_deps/fmt-src''.'
    cause: The clone in the build folder has local changes or is damaged, or its branch was rewritten.
    fix: Save any changes of your own there, and configure in an empty build folder.
    explains: [cmake-external-step]
  - id: build-patch
    title: A patch does not apply
    match:
      - '{hunk FAILED -- saving rejects|hunks FAILED -- saving rejects|cant find file to patch at input line|Reversed (or previously applied) patch detected}'
      - 'error: {~\S+} patch does not apply'
    without: ['patch detected! Skipping patch**{Built target|Configuring done|config.status: creating}']
    sample: 1 out of 2 hunks FAILED -- saving rejects to file src/io.c.rej
    cause: It was made for another version of the sources, has been applied already, as in a second run of the build, or is applied from the wrong folder.
    fix: Start from fresh sources of the version that it is for, in an empty build folder. If no file is found, check the folder and -p.
    explains: [cmake-external-step]
  - id: cmake-local-sources
    title: The local copy of a dependency is not there
    match:
      - 'Manually specified source directory is missing'
      - 'FETCHCONTENT_FULLY_DISCONNECTED is set to true, which requires the source'
      - 'allowed to contact remote due to UPDATE_DISCONNECTED'
      - '-stamp/verify-{~\S+} (message): File not found:'
    sample: |-
      Manually specified source directory is missing:
        FETCHCONTENT_SOURCE_DIR_FMT --> /home/user/fmt
    cause: The build is told to take it from a folder or file, or not to download. The path is wrong, or these sources have not been fetched yet.
    fix: Put the sources at the path that the message names, or mend the setting with a full path. Or configure once without it and any DISCONNECTED option, on a host that can download.
