openapi: 3.0.3
info:
  title: hpcguide
  version: "1"
  description: >-
    Sites, module lists, search, the command generator and diagnosis. A command's --json gives the same document as
    its route. Lists are never null. Later releases may add fields, and remove none.
servers:
  - url: ./
    description: The folder that this file is served from, which is /-/api/v1/ below the public URL.
paths:
  /sites:
    get:
      operationId: listSites
      summary: The sites, with their platforms and node types.
      responses:
        "200":
          description: The sites.
          content: {application/json: {schema: {$ref: "#/components/schemas/Sites"}}}
  /sites/{site}/modules:
    get:
      operationId: listModules
      summary: Every module of a site, hidden ones included.
      parameters:
        - $ref: "#/components/parameters/sitePath"
      responses:
        "200":
          description: The modules of all its platforms.
          content: {application/json: {schema: {$ref: "#/components/schemas/Modules"}}}
        "404": {$ref: "#/components/responses/Refused"}
  /sites/{site}/modules/{platform}:
    put:
      operationId: uploadModules
      summary: Replace a platform's module list.
      security: [{token: []}]
      parameters:
        - $ref: "#/components/parameters/sitePath"
        - {name: platform, in: path, required: true, schema: {type: string}}
        - {name: force, in: query, description: Take a list that has shrunk to under half., schema: {type: string, enum: ["1", "true"]}}
      requestBody:
        description: A list in any accepted format, of up to 64 MB. The format is told by content.
        content: {"*/*": {schema: {type: string}}}
      responses:
        "200":
          description: The list is safe in the state folder.
          content: {application/json: {schema: {$ref: "#/components/schemas/Receipt"}}}
        "400": {$ref: "#/components/responses/Refused"}
        "401": {$ref: "#/components/responses/Refused"}
        "403": {$ref: "#/components/responses/Refused"}
        "404": {$ref: "#/components/responses/Refused"}
        "409": {$ref: "#/components/responses/Refused"}
        "413": {$ref: "#/components/responses/Refused"}
        "429": {$ref: "#/components/responses/Limited"}
        "503": {$ref: "#/components/responses/Refused"}
  /search:
    get:
      operationId: search
      summary: Search guides, modules, node types and known errors.
      parameters:
        - {name: q, in: query, description: Nothing is syntax but quotes around a phrase., schema: {type: string}}
        - {name: site, in: query, description: Only this site., schema: {type: string}}
        - {name: from, in: query, description: Rank this site first., schema: {type: string}}
        - {name: kind, in: query, schema: {$ref: "#/components/schemas/Kind"}}
        - {name: limit, in: query, schema: {type: integer, default: 10, maximum: 100}}
        - {name: offset, in: query, schema: {type: integer, default: 0}}
      responses:
        "200":
          description: The hits, best first.
          content: {application/json: {schema: {$ref: "#/components/schemas/Search"}}}
        "400": {$ref: "#/components/responses/Refused"}
        "429": {$ref: "#/components/responses/Limited"}
  /generate:
    get:
      operationId: generate
      summary: The commands that build a GPU program.
      description: Every other flag of hpcguide generate is a parameter of the same name. A list is comma-separated or repeated.
      parameters:
        - {name: site, in: query, description: Without it the recipe is for any machine., schema: {type: string}}
        - {name: node, in: query, description: Node types., schema: {type: string}}
        - {name: gpu, in: query, description: "In place of node types: capabilities or products.", schema: {type: string}}
        - {name: cuda, in: query, description: The toolkit's version., schema: {type: string}}
        - {name: model, in: query, description: "cuda, openacc, stdpar, openmp, sycl or kokkos.", schema: {type: string}}
        - {name: lang, in: query, description: "c, cpp or fortran.", schema: {type: string}}
        - {name: source, in: query, description: Source files., schema: {type: string}}
      responses:
        "200":
          description: The recipe.
          content: {application/json: {schema: {$ref: "#/components/schemas/Recipe"}}}
        "400": {$ref: "#/components/responses/Refused"}
  /diagnose:
    post:
      operationId: diagnose
      summary: Explain an error, a log, a command, a job script or a tool's output.
      parameters:
        - {name: site, in: query, description: Fixes then use this site's modules and queues., schema: {type: string}}
        - {name: gpu, in: query, description: "The GPU that the program is for: a capability or a product.", schema: {type: string}}
        - {name: cuda, in: query, description: The toolkit's version., schema: {type: string}}
        - {name: driver, in: query, description: The NVIDIA driver's version., schema: {type: string}}
      requestBody:
        description: The text as it is, of up to 1 MB. It is never run, stored or logged.
        content: {"*/*": {schema: {type: string}}}
      responses:
        "200":
          description: The findings, the likely root cause first.
          content: {application/json: {schema: {$ref: "#/components/schemas/Diagnosis"}}}
        "400": {$ref: "#/components/responses/Refused"}
        "413": {$ref: "#/components/responses/Refused"}
        "429": {$ref: "#/components/responses/Limited"}
components:
  securitySchemes:
    token: {type: http, scheme: bearer, description: "The secret in the server's HPCGUIDE_TOKEN_<SITE>."}
  parameters:
    sitePath: {name: site, in: path, required: true, description: A folder with no sites/ has the one site "default"., schema: {type: string}}
  responses:
    Refused:
      description: Why not, and what to do instead.
      content: {application/json: {schema: {$ref: "#/components/schemas/Refusal"}}}
    Limited:
      description: Too many costly requests from this address.
      headers:
        Retry-After: {description: Seconds to wait., required: true, schema: {type: integer}}
      content: {application/json: {schema: {$ref: "#/components/schemas/Refusal"}}}
  schemas:
    Strings: {type: array, items: {type: string}}
    Refusal:
      type: object
      required: [error, hint]
      properties:
        error: {type: string}
        hint: {type: string}
    Sites:
      type: object
      required: [sites]
      properties:
        sites:
          type: array
          items:
            type: object
            required: [id, name, title, url, scheduler, platforms, nodes, commands]
            properties:
              id: {type: string}
              name: {type: string}
              title: {type: string}
              url: {type: string}
              scheduler: {type: string, enum: [slurm, pbs, none, ""], description: Empty if not known.}
              platforms: {type: array, items: {$ref: "#/components/schemas/Platform"}}
              nodes:
                type: array
                items:
                  type: object
                  required: [id, platform, gpu, gpus, confidence]
                  properties:
                    id: {type: string}
                    platform: {type: string}
                    gpu: {type: string}
                    gpus: {type: integer, description: 0 if not known.}
                    confidence: {type: string, enum: ["", single source, unconfirmed]}
              commands:
                type: object
                description: The commands in its guides that can be judged.
                required: [total, failing, unsure]
                properties:
                  total: {type: integer}
                  failing: {type: integer}
                  unsure: {type: integer}
    Platform:
      type: object
      required: [id, collected, sample, partial]
      properties:
        id: {type: string}
        collected: {type: string, format: date-time, nullable: true}
        sample: {type: boolean, description: "Written from documents, not collected."}
        partial: {type: boolean, description: A name that the list lacks may still exist.}
        system: {type: string, enum: [lmod, modules, ""]}
        system_version: {type: string}
        format: {type: string}
        driver: {type: string}
    Modules:
      type: object
      required: [platforms, modules]
      properties:
        platforms: {type: array, items: {$ref: "#/components/schemas/Platform"}}
        modules:
          type: array
          items:
            type: object
            required: [name, version, full_name, platform, use, parents, default, hidden, description]
            properties:
              name: {type: string}
              version: {type: string}
              full_name: {type: string}
              platform: {type: string}
              use: {type: string, description: "The directory for module use, if one is needed."}
              parents: {type: array, description: Alternative chains to load first., items: {$ref: "#/components/schemas/Strings"}}
              default: {type: boolean, description: Its bare name loads it after one of its chains.}
              default_inferred: {type: boolean}
              hidden: {type: boolean}
              forbidden: {type: boolean}
              aliases: {$ref: "#/components/schemas/Strings"}
              description: {type: string}
    Receipt:
      type: object
      required: [site, platform, modules, collected, shown]
      properties:
        site: {type: string}
        platform: {type: string}
        modules: {type: integer}
        collected: {type: string, format: date-time}
        shown: {type: boolean, description: False while --modules names a file for the platform.}
    Kind: {type: string, enum: [guide, module, node, error]}
    Search:
      type: object
      required: [results, total, suggestion]
      properties:
        total: {type: integer}
        suggestion: {type: string, description: "The query with its typos mended, or empty."}
        findings: {type: array, description: "The first findings of a pasted error, as diagnose gives them.", items: {$ref: "#/components/schemas/Finding"}}
        generator:
          type: object
          description: The generator with the choices that the query names.
          required: [label, url]
          properties:
            label: {type: string}
            url: {type: string}
        results:
          type: array
          items:
            type: object
            required: [url, title, section, site, kind, snippet]
            properties:
              url: {type: string, description: From the host's root.}
              title: {type: string}
              section: {type: string}
              site: {type: string}
              kind: {$ref: "#/components/schemas/Kind"}
              snippet: {type: string, description: Plain text.}
              marks: {type: array, description: "Where each match begins and ends, in code points.", items: {type: array, items: {type: integer}}}
              note: {type: string}
    File:
      type: object
      nullable: true
      required: [name, language, text]
      properties:
        name: {type: string}
        language: {type: string}
        text: {type: string}
    Recipe:
      type: object
      required: [builds, notes]
      properties:
        site: {type: string}
        title: {type: string}
        notes: {$ref: "#/components/schemas/Strings"}
        builds:
          type: array
          items:
            type: object
            required: [build_on, setup, commands, runs_on]
            properties:
              title: {type: string}
              platform: {type: string}
              nodes: {$ref: "#/components/schemas/Strings"}
              build_on: {type: string}
              tools: {type: string}
              compiler: {type: string}
              module_data: {type: string, description: "The date and standing of the module list, in words."}
              setup: {$ref: "#/components/schemas/Strings"}
              commands: {$ref: "#/components/schemas/Strings"}
              flags:
                type: array
                items:
                  type: object
                  required: [flag, reason]
                  properties:
                    flag: {type: string}
                    reason: {type: string}
              runs_on:
                type: array
                items:
                  type: object
                  required: [target, verdict, reason, needs]
                  properties:
                    target: {type: string}
                    title: {type: string}
                    chosen: {type: boolean}
                    verdict: {type: string, enum: [native, jit, "no", unknown]}
                    reason: {type: string}
                    needs: {type: string, description: "A condition such as the lowest driver, or empty."}
              cmake: {$ref: "#/components/schemas/Strings"}
              cmake_lists: {$ref: "#/components/schemas/File"}
              makefile: {$ref: "#/components/schemas/File"}
              job: {$ref: "#/components/schemas/File"}
              submit: {type: string}
    Diagnosis:
      type: object
      required: [findings, recognised, summary]
      properties:
        findings: {type: array, items: {$ref: "#/components/schemas/Finding"}}
        recognised: {type: boolean, description: "False if the text holds no known error, tool output or command. A finding may then still suggest a cause."}
        summary: {type: string, description: "The result in words. For sound commands, also where their programs run."}
    Finding:
      type: object
      required: [id, severity, cause, fix, evidence, link]
      properties:
        id: {type: string, description: "A known error's id, or the code of a command check."}
        severity: {type: string, enum: [error, warning, info], description: "An error will not build, load, submit or run."}
        title: {type: string}
        cause: {type: string}
        fix: {type: string, description: "Prose, then the commands."}
        commands: {$ref: "#/components/schemas/Strings"}
        evidence: {type: string, description: The line that gave it away.}
        line: {type: integer, description: From 1.}
        link: {type: string, description: "The page to read, from the host's root, or empty."}
        generator: {type: string, description: The generator with the choices that the text suggests.}
