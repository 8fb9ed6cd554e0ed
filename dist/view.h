// Programs have the runner's paths compiled into them. So tests get a view of the board in which the mirror's
// folders are at those paths. A user namespace allows that without root, and no other process sees it.
#ifndef RUNTIME_CI_VIEW_H
#define RUNTIME_CI_VIEW_H

// Moves the agent into a new view. `mounts` holds a path of the view, then the path in the mirror of what is
// to be there, and so on until null.
void enter_view(const char *agent_folder, char **mounts);

// Puts one file of the view in the place of another, if the board has that other file.
void cover_file(const char *place, const char *source);

#endif
