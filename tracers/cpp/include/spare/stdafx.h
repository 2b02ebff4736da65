// Visual Studio includes this in each new project.
